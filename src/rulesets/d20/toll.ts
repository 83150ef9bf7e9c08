import { pointsForSteps, type Toll } from '../../battle/damage.ts';
import type { GearLeft } from '../../battle/ruleset.ts';
import type { Soldier } from '../../battle/state.ts';
import { type Body, PENALTY_STEPS, woundPenalty } from './body.ts';

/** The wound table's toll. One who is still bleeding at the end is carried off in a coma (A24). */
export function bodyToll({ character, status, sheet }: Soldier<Body>): Toll {
  const damage = pointsForSteps(character, woundPenalty(sheet), PENALTY_STEPS);
  if (status === 'dead') return { damage, state: 'dead' };
  if (sheet.mortal === null) return { damage, state: 'living' };
  return { damage, state: sheet.mortal === 'treated' ? 'stable' : 'comatose' };
}

/** His weapons in the order that he brought them, each with the rounds that it still has. */
export function roundsLeft({ character, sheet }: Soldier<Body>): GearLeft {
  const weapons = character.weapons.map((weapon, place) => {
    const guns = sheet.guns.filter((gun) => gun.place === place);
    const own = guns.find(({ id }) => id === weapon.id);
    const slung = guns.find((gun) => gun !== own);
    return {
      ...weapon,
      ...(own && { rounds: own.loaded + own.spare }),
      ...(slung && { underbarrelRounds: slung.loaded + slung.spare }),
    };
  });
  return { weapons, grenades: sheet.grenades };
}
