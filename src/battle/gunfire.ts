import { hasAir } from '../grid/board.ts';
import { distance } from '../grid/square.ts';
import type { ModificationId } from '../roster/modifications.ts';
import type { MountId } from '../roster/vehicles.ts';
import type { WeaponId } from '../roster/weapons.ts';
import type { EventOf } from './events.ts';
import type { Referee } from './referee.ts';
import { lookouts } from './seeing.ts';
import { otherSide, type Soldier, type SoldierId } from './state.ts';
import { breachSuit } from './vacuum.ts';
import { knows } from './view.ts';

const HEARD_WITHIN = 20;
const SILENCED_HEARD_WITHIN = 4;

/** What fires: a soldier's gun, or a vehicle's. */
export interface Muzzle {
  readonly id: WeaponId | MountId;
  readonly mods: readonly ModificationId[];
}

/** How many squares off a shot is heard, in air (B11, B21). */
function earshotOf({ id, mods }: Muzzle): number {
  if (id === 'bow') return 0;
  return mods.includes('silencer') ? SILENCED_HEARD_WITHIN : HEARD_WITHIN;
}

/** The flash of a shot shows him in the dark (B10), and its noise marks his square (B11). */
export function giveAway(referee: Referee, id: SoldierId, gun: Muzzle): void {
  const { at, side, flashed } = referee.soldier(id);
  if (!flashed) referee.change(id, { flashed: true });
  const battle = referee.battle();
  const enemy = otherSide(side);
  const hears = (listener: Soldier): boolean =>
    hasAir(battle.board, listener.at) && distance(listener.at, at) <= earshotOf(gun);
  if (
    !knows(battle, enemy, id) &&
    hasAir(battle.board, at) &&
    lookouts(battle, enemy).some(hears)
  ) {
    referee.emit({ type: 'heard', side: enemy, soldier: id });
  }
}

export function openFire(
  referee: Referee,
  id: SoldierId,
  gun: Muzzle,
  shot: Pick<EventOf<'fired'>, 'mode' | 'from' | 'toward' | 'atNothing'>,
): void {
  const { mode, from, toward, atNothing } = shot;
  giveAway(referee, id, gun);
  referee.emit({
    type: 'fired',
    soldier: id,
    weapon: gun.id,
    mode,
    from,
    toward,
    ...(atNothing && { atNothing }),
    ...(gun.mods.includes('silencer') && { silenced: true }),
  });
}

/** An attack reaches its target. `suffer` marks his sheet, and a wound in vacuum holes his suit. */
export function land(
  referee: Referee,
  blow: Omit<EventOf<'struck'>, 'type'>,
  suffer: () => void,
): void {
  referee.emit({ type: 'struck', ...blow });
  suffer();
  if (blow.impact === 'wound') breachSuit(referee, blow.soldier);
}
