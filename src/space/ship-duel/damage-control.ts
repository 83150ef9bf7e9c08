import type { Side } from '../../battle/state.ts';
import { nameOf } from '../../roster/character.ts';
import {
  type System,
  systemsCheck,
  TESTED_QUARTERS,
} from '../../rulesets/quality/rules/ship-damage.ts';
import { task } from '../../rulesets/quality/rules/task.ts';
import type { DuelUmpire } from './exchange.ts';
import { repairSkill, repairTask } from './helm.ts';
import { quartersLost, systemsOf, works } from './state.ts';
import { systemsText } from './words.ts';

/** A major success halves the time (Q6), so the system is ready for this round's fire. */
export function attemptRepair(umpire: DuelUmpire, side: Side, system: System): void {
  const ship = umpire.state().ships[side];
  const systems = [system];
  const name = systemsText(systems);
  const result = umpire.roll(task, repairTask(ship, system, ship.burn), {
    craft: side,
    purpose: `works on its ${name}, with ${nameOf(repairSkill(system))}`,
  });
  if (result === 'major') {
    umpire.emit({ type: 'systemsChanged', side, systems, condition: 'working' });
    umpire.note(side, `repairs its ${name} at once`, 'Q35');
  } else if (result === 'minor') {
    umpire.emit({ type: 'systemsChanged', side, systems, condition: 'mending' });
    umpire.note(side, `will have its ${name} back after this round’s fire`, 'Q35');
  } else umpire.note(side, `fails to repair its ${name}`, 'Q35');
}

const QUARTER_NAMES = ['a quarter', 'half', 'three quarters'];

/** What follows a round's fire: repairs finish, botched weapons jam, and lost quarters test systems. */
export function takeStock(
  umpire: DuelUmpire,
  side: Side,
  jammed: readonly System[],
  lostBefore: number,
): void {
  const change = (
    systems: readonly System[],
    condition: 'failed' | 'working',
    text: string,
    rule = 'Q35',
  ): void => {
    if (systems.length === 0) return;
    umpire.emit({ type: 'systemsChanged', side, systems, condition });
    umpire.note(side, `${text} its ${systemsText(systems)}`, rule);
  };
  change(umpire.state().ships[side].mending, 'working', 'finishes repairing');
  change(jammed, 'failed', 'has botched a shot, and jams', 'Q6');
  for (const quarter of TESTED_QUARTERS.slice(
    lostBefore,
    quartersLost(umpire.state().ships[side]),
  )) {
    const ship = umpire.state().ships[side];
    const systems = systemsOf(ship).filter((system) => works(ship, system));
    if (systems.length === 0) return;
    const purpose = `has lost ${QUARTER_NAMES[quarter - 1]} of its hull, and tests every system`;
    change(
      umpire.roll(systemsCheck, { systems, quarter }, { craft: side, purpose }),
      'failed',
      'loses',
    );
  }
}
