import { otherSide, type Side, withSide } from '../battle/state.ts';
import { FileError } from '../files/error.ts';
import { spelt } from '../files/words.ts';
import type { Square } from '../grid/square.ts';
import { bestLevels, type Character } from '../roster/character.ts';
import { parseScenario } from '../scenario/parse.ts';
import type { Force, Scenario, WrittenSoldier } from '../scenario/schema.ts';
import type { Squad } from './squad.ts';
import { type Vacancy, withStarts } from './starts.ts';

/** A soldier as a scenario lists him. Of his specialities it keeps only the best level. */
export function writtenAt(character: Character, at: Square): WrittenSoldier {
  const { name, hero, weapons, grenades, armour, kit, damage } = character;
  return {
    name,
    at,
    hero,
    grenades,
    armour,
    levels: bestLevels(character),
    weapons: weapons.map((weapon) => ({ ...weapon, mods: [...weapon.mods] })),
    kit: [...kit],
    ...(damage && { damage }),
  };
}

/** Whether an objective names someone who is called this. */
function isSought({ objectives }: Scenario, name: string): boolean {
  return objectives.some((each) => each.kind === 'rescue' && spelt(each.soldier, [name]));
}

/** The side's own soldiers who stay, because the mission is about them. */
export function keptOn(scenario: Scenario, side: Side): Force['soldiers'] {
  return scenario.sides[side].soldiers.filter(({ name }) => isSought(scenario, name));
}

function vacancyOn(scenario: Scenario, side: Side): Vacancy {
  const { soldiers, vehicles } = scenario.sides[side];
  const enemy = scenario.sides[otherSide(side)];
  const kept = keptOn(scenario, side);
  const leaving = soldiers.filter((soldier) => !kept.includes(soldier));
  return {
    side,
    starts: (leaving.length > 0 ? leaving : kept).map(({ at }) => at),
    taken: [...kept, ...vehicles, ...enemy.soldiers, ...enemy.vehicles].map(({ at }) => at),
  };
}

/** An objective's name must fit one soldier only, so his namesake takes a number. */
function nameIn(scenario: Scenario, { soldiers }: Squad, name: string): string {
  const isInUse = (tried: string): boolean =>
    isSought(scenario, tried) || soldiers.some((each) => spelt(tried, [each.name]));
  if (!isSought(scenario, name)) return name;
  let number = 2;
  while (isInUse(`${name} ${number}`)) number++;
  return `${name} ${number}`;
}

/**
 * A scenario with a squad in place of one side's soldiers. They come first on that side, in their
 * own order. Throws a `FileError` when the result could not be played.
 */
export function fielded(scenario: Scenario, side: Side, squad: Squad): Scenario {
  if (squad.soldiers.length === 0) throw new FileError('the squad has no soldiers');
  const newcomers = withStarts(scenario, vacancyOn(scenario, side), squad.soldiers).map(
    ({ character, at }) => ({
      ...writtenAt(character, at),
      name: nameIn(scenario, squad, character.name),
    }),
  );
  const soldiers = [...newcomers, ...keptOn(scenario, side)];
  const force = scenario.sides[side];
  const name = squad.name === scenario.sides[otherSide(side)].name ? force.name : squad.name;
  return parseScenario({
    ...scenario,
    objectives: scenario.objectives.map((objective) =>
      objective.kind === 'exit' && objective.sides.includes(side)
        ? { ...objective, needed: Math.min(objective.needed, soldiers.length) }
        : objective,
    ),
    sides: withSide<object>(scenario.sides, side, { ...force, name, soldiers }),
  });
}
