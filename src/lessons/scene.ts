import { HUMAN, type Skirmish } from '../match/skirmish.ts';
import { parseScenario } from '../scenario/parse.ts';
import {
  LIMITS,
  SCENARIO_FORMAT,
  SCENARIO_VERSION,
  type WrittenScenario,
  type WrittenSide,
  type WrittenSoldier,
} from '../scenario/schema.ts';
import { withScriptedOrder } from './dice.ts';
import type { Lesson } from './lesson.ts';

/** A lesson's map and soldiers. They are numbered as listed: friends, their vehicles, then enemies. */
export interface Scene extends Pick<WrittenScenario, 'map' | 'setting' | 'gravity' | 'objectives'> {
  readonly friends: WrittenSoldier[];
  readonly vehicles?: WrittenSide['vehicles'];
  readonly enemies: WrittenSoldier[];
}

const LEVELS = {
  combat: 3,
  physique: 3,
  'small-arms': 3,
  'thrown-weapons': 3,
  'zero-g-manoeuvres': 3,
};

/** An ordinary soldier with a rifle and a vest, but for what is given. */
export function trooper(
  name: string,
  x: number,
  y: number,
  own: Partial<WrittenSoldier> = {},
): WrittenSoldier {
  return {
    name,
    at: { x, y },
    weapons: [{ id: 'assault-rifle', packs: 1 }],
    armour: 'vest',
    ...own,
    levels: { ...LEVELS, ...own.levels },
  };
}

/** The battle that a lesson is played in. No AI has a seat, as the lesson gives the enemy's orders. */
export function skirmishOf({ id, title, summary, ruleset, scene }: Lesson): Skirmish {
  const { friends, vehicles, enemies, ...ground } = scene;
  const scenario = parseScenario({
    ...ground,
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    id,
    name: title,
    summary,
    rulesets: [ruleset.id],
    roundLimit: LIMITS.rounds,
    winnerAtLimit: 1,
    sides: [
      { name: 'Blue', orders: summary, soldiers: friends, vehicles },
      { name: 'Orange', orders: summary, soldiers: enemies },
    ],
  } satisfies WrittenScenario);
  return {
    scenario,
    ruleset: withScriptedOrder(ruleset),
    seed: 0,
    fog: false,
    options: [],
    seats: [HUMAN, HUMAN],
  };
}
