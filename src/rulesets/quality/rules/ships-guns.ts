import { defineRule, type Rule, type Trace } from '../../../dice/rule.ts';
import { rollLevel } from './dice.ts';
import { judge, successesOf, task, VERDICTS } from './task.ts';

/** A gunner's two dice. */
export interface Gunner {
  readonly quality: number;
  readonly skill: number;
}

export const gunnerThrow = defineRule<Gunner, readonly number[]>({
  id: 'quality.gunner',
  number: 'Q5',
  run: ({ quality, skill }, dice) =>
    [rollLevel(dice, quality), rollLevel(dice, skill)].sort((a, b) => a - b),
  tell: (_, __, [low, high]) => `The gunner throws ${low} and ${high}`,
});

export const torpedoDamage = defineRule<number, number>({
  id: 'quality.torpedo-damage',
  number: 'Q31',
  run: (sides, dice) => dice.roll(sides),
  tell: (_, [face]) => `${face} damage`,
});

export function torpedoDifficulty(target: number): number {
  return 2 * target;
}

/** A torpedo's damage. Its target number, 2 to 6, sets the difficulty (Q31). */
export const torpedo = defineRule<Gunner & { readonly target: number }, number>({
  id: 'quality.torpedo',
  number: 'Q31',
  run({ target, ...gunner }, dice) {
    const difficulty = torpedoDifficulty(target);
    const successes = successesOf(dice.apply(task, { ...gunner, difficulty }));
    return successes && dice.apply(torpedoDamage, 3 * successes);
  },
});

const FOLLOW_UP_DIE = 8;

interface Volley {
  readonly gunner: Gunner;
  /** The one throw that every difficulty die faces. */
  readonly thrown: readonly number[];
  readonly difficulty: number;
}

function defineVolleyDie(name: string, number: string, follows: boolean): Rule<Volley, number> {
  return defineRule({
    id: `quality.${name}-die`,
    number,
    run({ gunner, thrown, difficulty }, dice) {
      const successes = successesOf(judge(thrown, dice.roll(difficulty)));
      if (!follows || successes < 2) return successes;
      return successes + successesOf(dice.apply(task, { ...gunner, difficulty: FOLLOW_UP_DIE }));
    },
    tell: ({ thrown }, [face = 1]) =>
      `${thrown.join(' and ')} against ${face}: ${VERDICTS[judge(thrown, face)]}`,
  });
}

function defineVolley(
  name: string,
  one: Rule<Volley, number>,
): Rule<Volley & { readonly count: number }, number> {
  const all: Rule<Volley & { readonly count: number }, number> = defineRule({
    id: `quality.${name}-dice`,
    number: one.number,
    run: ({ count, ...each }, dice) =>
      count === 0 ? 0 : dice.apply(one, each) + dice.apply(all, { ...each, count: count - 1 }),
  });
  return all;
}

export const beamDie = defineVolleyDie('beam', 'Q32', true);
export const salvoDie = defineVolleyDie('salvo', 'Q34', false);
const beamDice = defineVolley('beam', beamDie);
const salvoDice = defineVolley('salvo', salvoDie);

export function beamDifficulty(screen: number): number {
  return 8 + 2 * screen;
}

/** A beam's damage: 1 for each minor success, and for each major 2 and a follow-up (Q32). */
export const beam = defineRule<Gunner & { readonly dice: number; readonly screen: number }, number>(
  {
    id: 'quality.beam',
    number: 'Q32',
    run: ({ dice: count, screen, ...gunner }, dice) =>
      dice.apply(beamDice, {
        gunner,
        thrown: dice.apply(gunnerThrow, gunner),
        difficulty: beamDifficulty(screen),
        count,
      }),
  },
);

export const MISSILE_DIFFICULTY = 8;
export const FLIGHTS = ['wild', 'normal', 'screened'] as const;
export type Flight = (typeof FLIGHTS)[number];

/** How a missile flies (Q33). */
export const shipMissile = defineRule<Gunner, Flight>({
  id: 'quality.missile',
  number: 'Q33',
  run: (gunner, dice) =>
    FLIGHTS[successesOf(dice.apply(task, { ...gunner, difficulty: MISSILE_DIFFICULTY }))] ?? 'wild',
});

export const SALVO_SIZE = 6;
export const SALVO_DIFFICULTY = 12;

/** The missiles of a salvo that are on target. A major success reclaims one that missed (Q34). */
export const salvo = defineRule<Gunner, number>({
  id: 'quality.salvo',
  number: 'Q34',
  run(gunner, dice) {
    const thrown = dice.apply(gunnerThrow, gunner);
    return Math.min(
      SALVO_SIZE,
      dice.apply(salvoDice, { gunner, thrown, difficulty: SALVO_DIFFICULTY, count: SALVO_SIZE }),
    );
  },
});

export function isBotch(thrown: readonly number[]): boolean {
  return judge(thrown, 1) === 'botch';
}

/** Whether a roll of any of these weapons opened with two 1s, which jams it (Q6). */
export function hasJammed({ steps: [first] }: Trace): boolean {
  if (!first || 'face' in first) return false;
  return Array.isArray(first.outcome) ? isBotch(first.outcome) : first.outcome === 'botch';
}
