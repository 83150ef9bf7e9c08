import { ARMOUR } from '../roster/armour.ts';
import type { WrittenSide, WrittenSoldier } from '../scenario/schema.ts';
import { resultOf } from './lookup.ts';
import type { Mission } from './mission.ts';
import type { Campaign, TaskId } from './state.ts';

/** The tasks whose botch warns the enemy (A31). */
const NOISY: readonly TaskId[] = ['scan', 'decoy', 'blackout'];

/** He keeps as much protection as an airtight suit of no greater bulk can give. */
export function suited(soldier: WrittenSoldier): WrittenSoldier {
  const worn = ARMOUR[soldier.armour ?? 'none'];
  if (worn.airtight) return soldier;
  const hasRoom = worn.slots >= ARMOUR['armoured-spacesuit'].slots;
  return { ...soldier, armour: hasRoom ? 'armoured-spacesuit' : 'spacesuit' };
}

/** The last guard is drawn off, or caught with only a knife. */
function decoyed(campaign: Campaign, guards: readonly WrittenSoldier[]): WrittenSoldier[] {
  const result = resultOf(campaign, 'decoy');
  const [last] = guards.slice(1).slice(-1);
  if (!last || result === 'fail' || result === 'botch') return [...guards];
  const rest = guards.slice(0, -1);
  return result === 'major'
    ? rest
    : [...rest, { ...last, weapons: [], grenades: 0, kit: ['knife'] }];
}

/** The enemy, as the crew's tasks have left him. */
export function guardsOf(campaign: Campaign, mission: Mission): WrittenSide {
  const side = mission.enemy(campaign.past);
  const warnings = NOISY.filter((task) => resultOf(campaign, task) === 'botch').length;
  const soldiers = [...decoyed(campaign, side.soldiers), ...mission.reserves.slice(0, warnings)];
  return { ...side, soldiers };
}
