import { allSquares, type Conditions, canEnter, hasAir, terrainAt } from '../grid/board.ts';
import { RULESETS } from '../rulesets/index.ts';
import { boardOf } from '../scenario/deploy.ts';
import type { Scenery } from '../scenario/look.ts';
import { SCENARIO_FORMAT, SCENARIO_VERSION, type WrittenScenario } from '../scenario/schema.ts';
import { readUnmanned } from '../scenario/unmanned.ts';
import { edgeOf, stepped } from './edges.ts';
import { missionOf, resultOf, stageOf } from './lookup.ts';
import { DOORS, type Ground, type Ingress, type Mission } from './mission.ts';
import type { Campaign, Flight } from './state.ts';

/** The target, as the approach and the crew's tasks have left it. */
export interface Site {
  readonly door: Ingress;
  readonly conditions: Conditions;
  /** Some of its deck is without air, or may come to be. */
  readonly hasVacuum: boolean;
  /** What a scan has shown: the deck plan, or the guards too. */
  readonly intelligence: 'none' | 'plan' | 'all';
  /** The rounds of the clock that have been won or, below zero, lost. */
  readonly time: number;
  readonly ground: Omit<WrittenScenario, 'sides'>;
}

const DOOR_STEPS: Readonly<Record<Flight, number>> = { won: 1, drawn: 0, lost: -1 };
const DIFFICULTIES = [4, 6, 8, 10, 12, 20] as const;
const FEWEST_ROUNDS = 3;

/** More rounds for a crew that the clock is against, and fewer for one that has only to last (A31). */
function retimed(ground: Ground, time: number): Ground {
  const change = ground.winnerAtLimit === 0 ? -time : time;
  const rounds = (usual: number): number =>
    Math.max(Math.min(usual, FEWEST_ROUNDS), usual + change);
  return {
    ...ground,
    roundLimit: rounds(ground.roundLimit),
    objectives: ground.objectives?.map((objective) =>
      objective.kind === 'survive' ? { ...objective, needed: rounds(objective.needed) } : objective,
    ),
  };
}

type Goal = NonNullable<Ground['objectives']>[number];

export function isCrewsConsole(goal: Goal): goal is Extract<Goal, { kind: 'console' }> {
  return goal.kind === 'console' && goal.sides?.includes(1) === false;
}

/** The crew's consoles, a die easier. */
function unlocked(ground: Ground): Ground {
  return {
    ...ground,
    objectives: ground.objectives?.map((objective) =>
      isCrewsConsole(objective)
        ? { ...objective, difficulty: stepped(DIFFICULTIES, objective.difficulty, -1) }
        : objective,
    ),
  };
}

function isBlackedOut(campaign: Campaign): boolean {
  return ['minor', 'major'].includes(resultOf(campaign, 'blackout'));
}

/** Every mission is within sight of Saturn, and some are above one of its moons. */
export function sceneryOf({ ground: { setting = 'cargo', sky = 'saturn' } }: Mission): Scenery {
  return { setting, sky };
}

/** Give a flight to see what that result of the approach would leave. */
export function siteOf(campaign: Campaign, flight?: Flight | null): Site {
  const stage = stageOf(campaign, 'station', 'approach', 'boarding');
  const flown = flight ?? ('flight' in stage ? stage.flight : null);
  const mission = missionOf(stage.mission);
  const aftermath = flown ? mission.approach?.[flown] : undefined;
  const at = (name: keyof Conditions): boolean => aftermath?.[name] ?? mission.ground[name] ?? true;
  const conditions = {
    gravity: at('gravity'),
    air: at('air'),
    light: at('light') && !isBlackedOut(campaign),
  };
  const time = edgeOf(campaign, 'bearings') + edgeOf(campaign, 'clock');
  const timed = retimed(mission.ground, time);
  const ground: Site['ground'] = {
    ...(resultOf(campaign, 'intrude') === 'major' ? unlocked(timed) : timed),
    ...conditions,
    ...sceneryOf(mission),
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    id: mission.id,
    name: mission.name,
    summary: mission.summary,
    briefing: [...mission.briefing(campaign.past)],
    rulesets: RULESETS.map(({ id }) => id),
  };
  const board = boardOf(readUnmanned(ground));
  const scan = resultOf(campaign, 'scan');
  const steps = (flown ? DOOR_STEPS[flown] : 0) + edgeOf(campaign, 'door');
  return {
    ground,
    conditions,
    time,
    door: mission.doors[stepped(DOORS, 'usual', steps)],
    intelligence: scan === 'major' ? 'all' : scan === 'minor' ? 'plan' : 'none',
    hasVacuum:
      (ground.switches ?? []).some(({ air }) => air === false) ||
      allSquares(board).some(
        (square) =>
          canEnter(board, square) && terrainAt(board, square) !== 'space' && !hasAir(board, square),
      ),
  };
}
