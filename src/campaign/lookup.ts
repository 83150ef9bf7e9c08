import type { Ruleset } from '../battle/ruleset.ts';
import { RULESETS } from '../rulesets/index.ts';
import type { TaskResult } from '../rulesets/quality/rules/task.ts';
import type { Hand, HandId } from './hand.ts';
import type { Ending, Mission } from './mission.ts';
import type { Campaign, Stage, StageOf, TaskId } from './state.ts';
import { TALE } from './tale/index.ts';

function among<Thing extends { readonly id: unknown }>(
  what: string,
  things: readonly Thing[],
  id: Thing['id'],
): Thing {
  const found = things.find((thing) => thing.id === id);
  if (!found) throw new Error(`There is no ${what} ${id}`);
  return found;
}

export function rulesetOf({ ruleset }: Pick<Campaign, 'ruleset'>): Ruleset {
  return among('ruleset', RULESETS, ruleset);
}

export function handOf({ crew }: Campaign, id: HandId): Hand {
  return among('hand', crew, id);
}

export function missionOf(id: string): Mission {
  return among('mission', TALE.missions, id);
}

export function endingOf(id: string): Ending {
  return among('ending', TALE.endings, id);
}

/** The stage that the campaign is known to be in. */
export function stageOf<Name extends Stage['name']>(
  { stage }: Campaign,
  ...names: readonly Name[]
): StageOf<Name> {
  const isNamed = (each: Stage): each is StageOf<Name> => names.some((name) => name === each.name);
  if (!isNamed(stage)) throw new Error(`The stage is ${stage.name}, not ${names.join(' or ')}`);
  return stage;
}

/** The contract that has been taken, until the crew puts in to port again. */
export function currentMission({ stage }: Campaign): Mission | undefined {
  return 'mission' in stage ? missionOf(stage.mission) : undefined;
}

/** The port that the ship is in, or last left. */
export function portOf({ stage, past }: Campaign): string {
  const open = stage.name === 'port' ? stage.offers[0] : 'mission' in stage ? stage : past.at(-1);
  return open ? missionOf(open.mission).port : '';
}

/** How a task went on this contract. One that has not been tried counts as a failure. */
export function resultOf({ attempts }: Campaign, task: TaskId): TaskResult {
  return attempts.find((attempt) => attempt.task === task)?.result ?? 'fail';
}
