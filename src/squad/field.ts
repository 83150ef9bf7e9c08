import { otherSide, type Side, withSide } from '../battle/state.ts';
import { FileError } from '../files/error.ts';
import { spelt } from '../files/words.ts';
import { hasAir } from '../grid/board.ts';
import { includes, type Square } from '../grid/square.ts';
import { ARMOUR } from '../roster/armour.ts';
import { bestLevels, type Character } from '../roster/character.ts';
import { boardOf } from '../scenario/deploy.ts';
import { parseScenario } from '../scenario/parse.ts';
import type { Force, Scenario, WrittenSoldier } from '../scenario/schema.ts';
import { counted, dollars } from '../words/amounts.ts';
import { listed } from '../words/phrases.ts';
import { priceOf, type Squad } from './squad.ts';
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
function keptOn(scenario: Scenario, side: Side): Force['soldiers'] {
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

function strengthOf({ soldiers }: Pick<Squad, 'soldiers'>): string {
  const { length } = soldiers;
  return `${counted(length, 'soldier')} with ${dollars(priceOf({ soldiers }))} of gear`;
}

function heroesIn(soldiers: readonly Character[]): number {
  return soldiers.filter(({ hero }) => hero).length;
}

function* notesOn(before: Scenario, side: Side, squad: Squad): Generator<string> {
  const after = fielded(before, side, squad);
  const [old, force, enemy] = [before.sides[side], after.sides[side], after.sides[otherSide(side)]];
  const kept = keptOn(before, side);
  const replaced = old.soldiers.filter((soldier) => !kept.includes(soldier));
  yield `It fields ${strengthOf(squad)}, in place of ${strengthOf({ soldiers: replaced })}.`;
  for (const { name } of kept) yield `${name} stays on this side, since the mission is about him.`;
  for (const [index, { name }] of squad.soldiers.entries()) {
    const renamed = force.soldiers[index]?.name;
    if (renamed !== name.trim())
      yield `The mission has a ${name} already, so the squad’s is ${renamed}.`;
  }
  for (const { name, at } of old.vehicles) {
    const wasCrewed = includes(
      replaced.map((soldier) => soldier.at),
      at,
    );
    yield `${name} stays on this side${wasCrewed ? ', and starts with nobody aboard' : ''}.`;
  }
  for (const [index, objective] of after.objectives.entries()) {
    const was = before.objectives[index];
    if (objective.kind === 'exit' && was?.kind === 'exit' && objective.needed < was.needed)
      yield `“${objective.label}” needs ${objective.needed} to get out, not ${was.needed}.`;
  }
  if (force.motivation)
    yield `This side’s motivation is ${force.motivation}, which stands in for each soldier’s Leadership (Q4).`;
  const [ours, theirs] = [heroesIn(force.soldiers), heroesIn(enemy.soldiers)];
  if (ours !== theirs)
    yield `Heroes are uneven: ${ours} on this side, and ${theirs} on the other (B21).`;
  const board = boardOf(after);
  const choking = force.soldiers.filter(
    ({ at, armour }) => !hasAir(board, at) && !ARMOUR[armour].airtight,
  );
  if (choking.length > 0)
    yield `${listed(choking.map(({ name }) => name))} will start in vacuum with no suit (B20).`;
}

/** What a player should know before he fields a squad. It throws as `fielded` does. */
export function fieldingNotes(scenario: Scenario, side: Side, squad: Squad): string[] {
  return [...notesOn(scenario, side, squad)];
}
