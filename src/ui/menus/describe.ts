import { findPlayer } from '../../ai/index.ts';
import type { Side } from '../../battle/state.ts';
import { hasZeroG } from '../../scenario/deploy.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { humanSides, type Seats } from '../skirmish.ts';

export function describeScenario(scenario: Scenario): string {
  const sizes = scenario.sides.map(({ soldiers }) => soldiers.length).join(' v ');
  return `${hasZeroG(scenario) ? 'Zero g' : 'Gravity'} · ${sizes} · ${scenario.roundLimit} rounds`;
}

export function describeSeat(seats: Seats, side: Side): string {
  const player = findPlayer(seats[side]);
  if (player) return `${player.name} AI`;
  return humanSides(seats).length === 1 ? 'You' : `Player ${side + 1}`;
}
