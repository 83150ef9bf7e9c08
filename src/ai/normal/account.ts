import type { Situation } from '../../battle/action.ts';
import { type Choice, suppose } from '../../battle/check.ts';
import { rosterEntry } from '../../battle/view.ts';
import type { Deliberation } from '../player.ts';
import { type Entry, topicOf } from '../reasons.ts';
import { prospectWorth } from './effects.ts';
import { opening } from './habits.ts';
import { positionEntries, tollOf } from './position.ts';
import type { Reading } from './reading.ts';
import type { Scored } from './search.ts';

function sumOf(entries: readonly Entry[]): number {
  return entries.reduce((sum, { worth }) => sum + worth, 0);
}

function stepsOf({ choice, next }: Scored): Choice[] {
  return [choice, ...(next ? stepsOf(next) : [])];
}

function effectEntries(
  reading: Reading,
  situation: Situation,
  { choice, effect }: Scored,
): Entry[] {
  const { view, soldier } = situation;
  const onOthers = (choice.plan.prospects ?? [])
    .filter((prospect) => prospect.when === 'now' && prospect.soldier !== soldier.id)
    .map(
      (prospect): Entry => ({
        topic: rosterEntry(view, prospect.soldier).side === soldier.side ? 'aid' : 'attack',
        worth: prospectWorth(reading, situation, prospect),
        whom: prospect.soldier,
      }),
    );
  return [...onOthers, { topic: topicOf(choice.action.purpose), worth: effect - sumOf(onOthers) }];
}

/** The parts of a turn's score, supposing that every step comes off. */
function entriesAlong(reading: Reading, situation: Situation, scored: Scored): Entry[] {
  const { plan, action } = scored.choice;
  const after = suppose(situation, plan);
  const next = action.purpose === 'rally' ? rallied(after) : after;
  return [
    ...effectEntries(reading, situation, scored),
    { topic: 'toll', worth: -tollOf(reading, situation, plan) },
    ...(scored.next
      ? entriesAlong(reading, next, scored.next)
      : positionEntries(reading, situation.view, plan.after)),
  ];
}

function rallied(situation: Situation): Situation {
  return { ...situation, soldier: { ...situation.soldier, pinned: false } };
}

function entriesOf(reading: Reading, situation: Situation, scored: Scored): Entry[] {
  const entries = entriesAlong(reading, situation, scored);
  const isRolled = stepsOf(scored).some(
    ({ action, plan }) => action.purpose === 'rally' || plan.gates?.length || plan.stops,
  );
  return [
    ...entries,
    { topic: isRolled ? 'luck' : 'effort', worth: scored.score - sumOf(entries) },
  ];
}

/** The decision to play one of some scored turns, given by its place among them. */
export function deliberationOf(
  reading: Reading,
  situation: Situation,
  scores: readonly Scored[],
  place: number,
): Deliberation {
  const turns = scores.map((scored) => ({
    steps: stepsOf(scored),
    entries: () => entriesOf(reading, situation, scored),
  }));
  const [taken, first] = [turns[place], scores[place]?.choice];
  if (!taken || !first) throw new Error('There is no legal command');
  return {
    command: opening(reading, situation, first).command,
    turns,
    taken,
    idle: () => positionEntries(reading, situation.view, situation.soldier),
    suspicions: () => [],
  };
}
