import { parentPort, workerData } from 'node:worker_threads';
import type { Action, Situation } from '../../src/battle/action.ts';
import { offeredActions, situationOf } from '../../src/battle/check.ts';
import { type Command, isRefusal } from '../../src/battle/command.ts';
import type { Ruleset } from '../../src/battle/ruleset.ts';
import { isPresent } from '../../src/battle/state.ts';
import { type Faces, seededFaces } from '../../src/dice/generator.ts';
import { plus, type Square } from '../../src/grid/square.ts';
import { named } from '../../src/library/choices.ts';
import { startMatch } from '../../src/match/match.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import type { Scenario } from '../../src/scenario/schema.ts';
import { movePreview } from '../../src/ui/battle/far-move.ts';
import { outlookOf } from '../../src/ui/battle/outlook.ts';
import { orderAt, planOf, previewOf } from '../../src/ui/battle/preview.ts';

/** Battles to replay, with previews before each command. */
export interface Script {
  readonly ruleset: string;
  readonly battles: readonly {
    readonly scenario: Scenario;
    readonly seed: number;
    readonly commands: readonly Command[];
  }[];
}

/** One preview, timed when it was first asked for and when it was asked for again. */
export interface Timing {
  readonly scenario: string;
  readonly action: string;
  readonly accepted: boolean;
  readonly cold: number;
  readonly warm: number;
}

/** All that the screen works out when a square is pointed at. False for a refusal. */
function show(ruleset: Ruleset, situation: Situation, action: Action, square: Square): boolean {
  const order = orderAt(action, situation, square);
  if (!order) return false;
  const plan = planOf(
    action.purpose === 'move'
      ? movePreview(ruleset, situation, action, square)
      : previewOf(ruleset, situation, action, order),
  );
  if (!plan) return false;
  for (const prospect of plan.prospects ?? []) prospect.breakdown();
  plan.stops?.();
  outlookOf(ruleset, situation, plan);
  return true;
}

/** Where a player might point: at each known soldier, near his own, and anywhere on the map. */
function pointedAt(action: Action, { view, soldier }: Situation, faces: Faces): Square[] {
  if (action.aimedAt === 'self') return [soldier.at];
  const pieces = [...view.soldiers.filter(isPresent), ...view.markers];
  const isWanted = (side: number): boolean =>
    (side === soldier.side) === (action.aimedAt === 'friend');
  const targets = pieces.filter(({ side }) => isWanted(side)).map(({ at }) => at);
  if (action.aimedAt !== 'square') return targets;
  const { width, height } = view.board;
  const near = plus(soldier.at, { x: faces(3) - 2, y: faces(3) - 2 });
  return [near, { x: faces(width) - 1, y: faces(height) - 1 }, ...targets];
}

function timePreviews(script: Script): Timing[] {
  const ruleset = named('ruleset', script.ruleset, RULESETS);
  const faces = seededFaces(1);
  const timings: Timing[] = [];
  for (const { scenario, seed, commands } of script.battles) {
    const match = startMatch({ scenario, ruleset, seed, fog: scenario.fog });
    for (const command of commands) {
      const situation = situationOf(match.view(match.sideToPlay()));
      if (isRefusal(situation)) throw new Error(situation.reason);
      for (const action of offeredActions(ruleset, situation)) {
        for (const square of pointedAt(action, situation, faces)) {
          // The screen keeps its answers by situation, and a copy makes it work them out afresh.
          const began = performance.now();
          const accepted = show(ruleset, { ...situation }, action, square);
          const between = performance.now();
          show(ruleset, { ...situation }, action, square);
          const [cold, warm] = [between - began, performance.now() - between];
          timings.push({ scenario: scenario.id, action: action.id, accepted, cold, warm });
        }
      }
      match.execute(command);
    }
  }
  return timings;
}

parentPort?.postMessage(timePreviews(workerData as Script));
