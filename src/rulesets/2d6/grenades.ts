import type { Attack } from '../../battle/action.ts';
import type { Grenadier } from '../../battle/actions/grenade.ts';
import type { Outcome } from '../../battle/prospect.ts';
import { callOf } from '../../dice/call.ts';
import { total } from '../../dice/modifier.ts';
import { mapOdds, type Odds, oddsOf } from '../../dice/odds.ts';
import { rememberingByFacts } from '../../memo/by-facts.ts';
import { lasting } from '../../memo/lasting.ts';
import { nameOf, weaponSkill } from '../../roster/character.ts';
import {
  damageLine,
  frameLines,
  frameOf,
  inflict,
  strengthOf,
  woundingOutcomes,
} from './injuries.ts';
import { fumble } from './mishaps.ts';
import { checkLine, checkOf, DODGE } from './numbers.ts';
import { rangeOf } from './ranged.ts';
import { blastRoll, lobRoll, type Wounding } from './rules/attack.ts';
import { targetOf } from './rules/check.ts';
import { grenadeDamage, rangeModifier } from './rules/gear.ts';
import { type Fighter, PLAIN_MOTION, type RollUnderSheet } from './sheet.ts';
import { tick } from './ticks.ts';

const blasts = lasting(
  rememberingByFacts<{ odds: Odds<Wounding>; outcomes: readonly Outcome[] }>(),
);

function blastOn(thrower: Fighter, target: Fighter): Attack<RollUnderSheet> {
  const { armour } = target.character;
  const input = {
    dodge: checkOf(target, DODGE),
    damage: grenadeDamage(armour),
    frame: frameOf(target),
  };
  const { dodge, damage, frame } = input;
  const facts = [
    targetOf(dodge),
    dodge.level,
    total(damage.modifiers),
    frame.endurance,
    frame.left,
    strengthOf(target),
  ];
  const { odds, outcomes } = blasts(facts, () => {
    const odds = oddsOf(blastRoll, input);
    return { odds, outcomes: woundingOutcomes(target, odds, 'Dodged') };
  });
  return {
    prospect: {
      soldier: target.id,
      when: 'now',
      outcomes,
      breakdown: () => ({
        cover: 'Ignores cover',
        rolls: [
          checkLine('He dodges', input.dodge, 'Dodge', 'U32'),
          damageLine(input.damage),
          ...frameLines(input.frame),
        ],
        calls: [callOf(blastRoll, input, { armour })],
      }),
    },
    resolve(referee) {
      const wounding = referee.roll(blastRoll, input, {
        soldier: target.id,
        against: thrower.id,
        purpose: 'is in the blast',
        facts: { armour },
      });
      tick(referee, target.id, DODGE, dodge);
      inflict(referee, { attacker: thrower.id, target: target.id, cover: null, odds }, wounding);
    },
  };
}

export const ROLL_UNDER_GRENADIER: Grenadier<RollUnderSheet> = {
  motion: PLAIN_MOTION,
  rule: 'U32',
  blasting: ({ thrower, caught }) => caught.map((target) => blastOn(thrower, target)),
  lob(board, thrower, weapon, toward) {
    const skill = weaponSkill(weapon);
    const input = checkOf(
      thrower,
      skill,
      rangeModifier({ weapon, ...rangeOf(board, thrower.at, toward) }),
    );
    return {
      odds: mapOdds(oddsOf(lobRoll, input), ({ by }) => by),
      roll: checkLine('On target', input, nameOf(skill), 'U32'),
      call: callOf(lobRoll, input),
      attempt(referee, purpose) {
        const { fumbled, by } = referee.roll(lobRoll, input, { soldier: thrower.id, purpose });
        tick(referee, thrower.id, skill, input);
        if (fumbled && weapon !== 'grenade') fumble(referee, thrower.id, 'gun');
        return by;
      },
    };
  },
};
