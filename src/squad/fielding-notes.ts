import { otherSide, type Side } from '../battle/state.ts';
import { hasAir } from '../grid/board.ts';
import { includes } from '../grid/square.ts';
import { ARMOUR } from '../roster/armour.ts';
import type { Character } from '../roster/character.ts';
import { boardOf } from '../scenario/deploy.ts';
import type { Scenario } from '../scenario/schema.ts';
import { counted, dollars } from '../words/amounts.ts';
import { listed } from '../words/phrases.ts';
import { fielded, keptOn } from './field.ts';
import { priceOf, type Squad } from './squad.ts';

function strengthOf({ soldiers }: Pick<Squad, 'soldiers'>): string {
  return `${counted(soldiers.length, 'soldier')} with ${dollars(priceOf({ soldiers }))} of gear`;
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
