import { defineRule } from '../../../dice/rule.ts';
import { type Check, skillRoll } from './check.ts';

export const APPROACH_IDS = ['head-on', 'side', 'behind'] as const;
export type Approach = (typeof APPROACH_IDS)[number];

/** What the first approach adds to a defender's Piloting (U22). */
export const APPROACHES: Readonly<
  Record<Approach, { readonly name: string; readonly resist: number }>
> = {
  'head-on': { name: 'head on', resist: 2 },
  side: { name: 'from the side', resist: 0 },
  behind: { name: 'from behind', resist: -2 },
};

export const approachRoll = defineRule<null, Approach>({
  id: '2d6.approach',
  number: 'U22',
  run: (_, dice) => APPROACH_IDS[Math.ceil(dice.roll(6) / 2) - 1] ?? 'side',
  tell: (_, _faces, approach) => `The first attack comes ${APPROACHES[approach].name}`,
});

export interface StuntRolls {
  readonly piloting: Check;
  readonly rolls: number;
}

/** Every roll must succeed, and the first failure ends it (U29). */
export const stuntRoll = defineRule<StuntRolls, boolean>({
  id: '2d6.stunt',
  number: 'U29',
  run({ piloting, rolls }, dice) {
    for (let made = 0; made < rolls; made++)
      if (dice.apply(skillRoll, piloting).pass === 0) return false;
    return true;
  },
});

/** In the order of the faces of a d6. */
export const SYSTEM_IDS = ['engine', 'thrusters', 'guns', 'sights', 'sensors', 'racks'] as const;
export type System = (typeof SYSTEM_IDS)[number];

export const systemHit = defineRule<null, System>({
  id: '2d6.system-hit',
  number: 'U30',
  run: (_, dice) => SYSTEM_IDS[dice.roll(6) - 1] ?? 'engine',
  tell: (_, [face], system) => `${face}: the ${system}`,
});
