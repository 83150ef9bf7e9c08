import { quoted } from '../files/error.ts';
import { spelt } from '../files/words.ts';
import { type Character, NEW_CHARACTER_POINTS, nameOf, pointsOf } from '../roster/character.ts';
import { fittingFaults, slotFault } from '../roster/load.ts';
import { MOST_WEAPONS } from '../scenario/schema.ts';
import { dollars } from '../words/amounts.ts';
import { priceOf, SQUAD_LIMITS, type Squad } from './squad.ts';

/** A whole sentence about one soldier, by his place in the squad, or about all of them. */
export interface Remark {
  readonly soldier: number | null;
  readonly text: string;
  /** The rule behind it. */
  readonly rule: string;
}

export type Finding = Omit<Remark, 'soldier'>;

/** What a remark calls him, even before he has a name. */
export function called({ name }: Character): string {
  return name.trim() || 'This soldier';
}

function* gearFindings(character: Character): Generator<Finding> {
  const name = called(character);
  const overload = slotFault(character);
  if (overload) yield { text: `${name} ${overload}.`, rule: 'H5' };
  const { length } = character.weapons;
  if (length > MOST_WEAPONS)
    yield { text: `${name} carries ${length} guns, and the limit is ${MOST_WEAPONS}.`, rule: 'H5' };
  for (const weapon of character.weapons) {
    for (const fault of fittingFaults(weapon)) yield { text: `${name}: ${fault}.`, rule: 'H4' };
  }
}

/** Why he cannot carry his gear, or a gun of his cannot be built. */
export function gearFaults(character: Character): Finding[] {
  return [...gearFindings(character)];
}

function* trainingFindings(character: Character): Generator<Finding> {
  const name = called(character);
  const points = pointsOf(character);
  if (points > NEW_CHARACTER_POINTS) {
    const text = `${name} costs ${points} points, and a new character has ${NEW_CHARACTER_POINTS}.`;
    yield { text, rule: 'Q2' };
  }
  const { specialities = [] } = character;
  for (const [index, { skill, name: subject }] of specialities.entries()) {
    const earlier = specialities.slice(0, index).filter((each) => each.skill === skill);
    if (subject.trim() === '')
      yield { text: `${name} has a speciality of ${nameOf(skill)} with no name.`, rule: 'Q3' };
    else if (isAmong(subject, earlier))
      yield { text: `${name} has ${nameOf(skill)} ${quoted(subject)} twice.`, rule: 'Q3' };
  }
}

function isAmong(name: string, others: readonly { readonly name: string }[]): boolean {
  return others.some((other) => spelt(name, [other.name]) !== undefined);
}

function* soldierFindings(soldier: Character, earlier: readonly Character[]): Generator<Finding> {
  if (soldier.name.trim() === '')
    yield { text: `Soldier ${earlier.length + 1} has no name.`, rule: 'B21' };
  else if (isAmong(soldier.name, earlier))
    yield { text: `Two soldiers are called ${quoted(soldier.name)}.`, rule: 'B21' };
  const hero = earlier.find((each) => each.hero);
  if (soldier.hero && hero) {
    const text = `${called(soldier)} and ${called(hero)} are both heroes, and a squad has one at most.`;
    yield { text, rule: 'B21' };
  }
  yield* trainingFindings(soldier);
  yield* gearFindings(soldier);
}

function* squadFindings(squad: Squad): Generator<Finding> {
  const { length } = squad.soldiers;
  if (squad.name.trim() === '') yield { text: 'The squad has no name.', rule: 'B21' };
  if (length === 0) yield { text: 'The squad has no soldiers.', rule: 'B21' };
  if (length > SQUAD_LIMITS.soldiers) {
    const text = `The squad has ${length} soldiers, and the limit is ${SQUAD_LIMITS.soldiers}.`;
    yield { text, rule: 'B21' };
  }
  const price = priceOf(squad);
  if (price > squad.budget) {
    const text = `The gear costs ${dollars(price)}, which is ${dollars(price - squad.budget)} over the budget of ${dollars(squad.budget)}.`;
    yield { text, rule: 'H1' };
  }
}

/** Findings about each soldier and then about the whole squad, as one list. */
export function remarksOn(
  { soldiers }: Pick<Squad, 'soldiers'>,
  ofSoldier: (soldier: Character, earlier: readonly Character[]) => Iterable<Finding>,
  ofAll: Iterable<Finding>,
): Remark[] {
  return [
    ...soldiers.flatMap((character, soldier) =>
      [...ofSoldier(character, soldiers.slice(0, soldier))].map((each) => ({ soldier, ...each })),
    ),
    ...[...ofAll].map((each) => ({ soldier: null, ...each })),
  ];
}

/** What makes a squad illegal. */
export function squadFaults(squad: Squad): Remark[] {
  return remarksOn(squad, soldierFindings, squadFindings(squad));
}
