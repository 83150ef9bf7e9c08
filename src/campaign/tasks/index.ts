import { chanceThat, type Odds, oddsOf } from '../../dice/odds.ts';
import { nameOf } from '../../roster/character.ts';
import {
  type TaskInput,
  type TaskResult,
  task,
  taskFor,
} from '../../rulesets/quality/rules/task.ts';
import { whyIdle } from '../duty.ts';
import { afterMajor } from '../experience.ts';
import type { Hand } from '../hand.ts';
import { object, type Verdict } from '../ledger.ts';
import { handOf, rulesetOf } from '../lookup.ts';
import { type Campaign, TASK_IDS, type TaskId } from '../state.ts';
import { AFTER_BATTLE } from './after-battle.ts';
import { IN_PORT } from './in-port.ts';
import { ON_STATION } from './on-station.ts';
import type { Task } from './task.ts';

export const TASKS: Readonly<Record<TaskId, Task>> = { ...IN_PORT, ...ON_STATION, ...AFTER_BATTLE };

function isTried({ attempts }: Campaign, id: TaskId): boolean {
  return attempts.some((attempt) => attempt.task === id);
}

/** The tasks of this stage, with those that have been tried. */
export function tasksOffered(campaign: Campaign): TaskId[] {
  return TASK_IDS.filter(
    (id) =>
      TASKS[id].stage === campaign.stage.name &&
      (isTried(campaign, id) || (TASKS[id].isOffered?.(campaign) ?? true)),
  );
}

export function taskInput(campaign: Campaign, id: TaskId, { character }: Hand): TaskInput {
  return taskFor(character, TASKS[id].skill, TASKS[id].difficulty(campaign));
}

export function taskOdds(campaign: Campaign, id: TaskId, hand: Hand): Odds<TaskResult> {
  return oddsOf(task, taskInput(campaign, id, hand));
}

/** Each hand tries one task in each stage of a contract (A31). */
function whyBusy(campaign: Campaign, hand: Hand): string | null {
  const done = campaign.attempts.find(
    (attempt) => attempt.hand === hand.id && TASKS[attempt.task].stage === campaign.stage.name,
  );
  return done
    ? `${hand.character.name} has had his task: ${TASKS[done.task].name}.`
    : whyIdle(campaign, hand);
}

/** Of those who are free to try it, the likeliest to succeed. */
export function bestHandFor(campaign: Campaign, id: TaskId): Hand | undefined {
  const promise = (hand: Hand): number => {
    const odds = taskOdds(campaign, id, hand);
    return chanceThat(odds, (is) => is === 'minor') + 2 * chanceThat(odds, (is) => is === 'major');
  };
  return campaign.crew
    .filter((hand) => !whyBusy(campaign, hand))
    .sort((a, b) => promise(b) - promise(a))[0];
}

export function attempt(campaign: Campaign, id: TaskId, hand: Hand): Verdict {
  if (!tasksOffered(campaign).includes(id)) return object('There is no call for that just now.');
  if (isTried(campaign, id)) return object('It has been tried on this contract.');
  const { name, skill, results, whyNot, apply } = TASKS[id];
  const reason = whyNot?.(campaign) ?? whyBusy(campaign, hand);
  if (reason) return object(reason);
  return (ledger) => {
    const purpose = `${name}: ${hand.character.name} rolls ${nameOf(skill)}.`;
    const result = ledger.roll(task, taskInput(campaign, id, hand), purpose);
    ledger.note(results(campaign)[result], 'A31');
    ledger.set({ attempts: [...campaign.attempts, { task: id, hand: hand.id, result }] });
    if (result === 'major') ledger.revise(afterMajor(hand, skill, rulesetOf(campaign), ledger));
    apply?.(ledger, result, handOf(ledger.now(), hand.id));
  };
}
