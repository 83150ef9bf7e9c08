import { failedRescue } from '../../battle/objectives.ts';
import {
  isLost,
  isVehicle,
  otherSide,
  type PerSide,
  type Result,
  type Soldier,
} from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { humanSides, type Seats, type Skirmish } from '../../match/skirmish.ts';

export function headline(
  sides: PerSide<{ readonly name: string }>,
  seats: Seats,
  { winner }: Result,
): string {
  if (winner === null) return 'A draw';
  const people = humanSides(seats);
  if (people.length === 1) return people.includes(winner) ? 'Victory' : 'Defeat';
  return `Victory for ${sides[winner].name}`;
}

export function cause(
  { scenario }: Skirmish,
  { mission, progress, round, roster }: View,
  { winner, reason }: Result,
): string {
  if (winner === null)
    return `Both sides ${reason === 'rout' ? 'broke' : 'met an objective'} in round ${round}.`;
  const { name } = scenario.sides[winner];
  if (reason === 'rout')
    return `${name} routed ${scenario.sides[otherSide(winner)].name} in round ${round}.`;
  if (reason === 'limit')
    return `Time ran out after round ${round}, which gives the battle to ${name}.`;
  const won = mission.objectives.find(
    ({ needed }, index) => (progress[index]?.[winner] ?? 0) >= needed,
  );
  if (won) return `${name} met the objective “${won.label}” in round ${round}.`;
  return `${name} foiled the objective “${failedRescue(mission, roster)?.label}” in round ${round}.`;
}

export function fateOf({ ruleset }: Skirmish, soldier: Soldier, { winner }: Result): string {
  if (soldier.status === 'escaped') return 'got out';
  if (!isLost(soldier) || isVehicle(soldier)) return ruleset.summary(soldier).health;
  if (soldier.status !== 'adrift') return soldier.status;
  return soldier.side === winner ? 'adrift, picked up' : 'adrift, lost';
}
