import { qualityOf } from '../roster/character.ts';
import type { Encounter, Entrant, Force } from './encounter.ts';
import type { CraftId } from './events.ts';
import type { Hull, SpaceGame } from './game.ts';

/** A crew's level, named as in Q1, from 1. */
export const CREWS = ['Hopeless', 'Poor', 'Competent', 'Expert', 'Master'] as const;

export function hullOf({ hulls }: SpaceGame, { hull }: Entrant): Hull | undefined {
  return hulls.find(({ id }) => id === hull);
}

/** The hulls that a player may give a craft. One that the encounter depends on has only its own. */
export function hullsFor(game: SpaceGame, entrant: Entrant): Hull[] {
  const own = hullOf(game, entrant);
  return game.hulls.filter((hull) => (own?.isOffered ? hull.isOffered : hull === own));
}

/** The one level that a crew has in everything that the game rolls, or null if they differ. */
export function crewOf({ skills }: SpaceGame, { levels }: Entrant): number | null {
  const [level, other] = new Set(
    skills.flatMap((skill) => [levels[skill], levels[qualityOf(skill)]]),
  );
  return level && other === undefined ? level : null;
}

export function crewAt({ skills }: SpaceGame, level: number): Entrant['levels'] {
  return Object.fromEntries(
    skills.flatMap((skill) => [
      [skill, level],
      [qualityOf(skill), level],
    ]),
  );
}

export function refitted(encounter: Encounter, id: CraftId, change: Partial<Entrant>): Encounter {
  const [first, second] = encounter.sides;
  const refit = (force: Force, place: number): Force => ({
    ...force,
    craft: force.craft.map((each, own) => (own === place ? { ...each, ...change } : each)),
  });
  return { ...encounter, sides: [refit(first, id), refit(second, id - first.craft.length)] };
}
