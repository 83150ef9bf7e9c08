import { weaponSkill } from '../../roster/character.ts';
import { type Advance, advancesFor } from '../experience.ts';
import type { Hand } from '../hand.ts';
import { rulesetOf } from '../lookup.ts';
import type { Order } from '../order.ts';
import type { Campaign } from '../state.ts';

/** An estimate of what a level is worth on a boarding. */
const WORTH: Readonly<Partial<Record<Advance['ability'], number>>> = {
  combat: 12,
  physique: 6,
  'infantry-tactics': 2,
  'zero-g-manoeuvres': 2,
  computers: 1,
};
const WORTH_OF_SHOOTING = 10;
const WORTH_OF_THE_REST = 0.1;

function worthOf({ character }: Hand, { ability }: Advance): number {
  const [gun] = character.weapons;
  if (gun && ability === weaponSkill(gun.id)) return WORTH_OF_SHOOTING;
  return WORTH[ability] ?? WORTH_OF_THE_REST;
}

/** Each hand saves for the level that gives most for its cost, and buys it when he can. */
export function* training(campaign: Campaign): Generator<Order> {
  for (const hand of campaign.crew) {
    const bargain = (step: Advance): number => worthOf(hand, step) / step.cost;
    const [goal] = advancesFor(hand, rulesetOf(campaign))
      .filter(({ has }) => has > 0)
      .sort((a, b) => bargain(b) - bargain(a));
    if (goal && !goal.whyNot) yield { type: 'advance', hand: hand.id, ability: goal.ability };
  }
}
