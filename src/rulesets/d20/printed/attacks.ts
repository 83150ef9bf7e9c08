import type { Attack } from '../../../battle/action.ts';
import type { Outcome } from '../../../battle/prospect.ts';
import type { Soldier } from '../../../battle/state.ts';
import { callOf, type Facts } from '../../../dice/call.ts';
import { total } from '../../../dice/modifier.ts';
import { type Odds, oddsOf } from '../../../dice/odds.ts';
import type { Rule } from '../../../dice/rule.ts';
import { rememberingByFacts } from '../../../memo/by-facts.ts';
import { lasting } from '../../../memo/lasting.ts';
import { type Character, type Skill, weaponSkill } from '../../../roster/character.ts';
import type { WeaponId } from '../../../roster/weapons.ts';
import { blastFacts, diveClear, reflexOf } from '../blast.ts';
import { saveBonus } from '../body.ts';
import { blastBreakdown, bodyDiagram, strikeRolls } from '../breakdown.ts';
import { FIRING_VERBS, shotOf } from '../firing.ts';
import type { Caught, Engagement } from '../gunplay.ts';
import { type Protection, protectionOf } from '../protection.ts';
import { type BlastInput, blastForPoints, blastWound } from '../rules/blast.ts';
import { factsOf, prepareShot, type Strike, strike, strikeForPoints } from '../rules/shot.ts';
import { armourModifier } from '../rules/wound.ts';
import { type Injury, injure, outcomesOn, strengthOf } from './injury.ts';
import { type D20Sheet, halfLevel, pointsLeft } from './sheet.ts';

interface Forecast {
  readonly odds: Odds<Injury>;
  readonly outcomes: readonly Outcome[];
}

const preparedShots = lasting(rememberingByFacts<Strike>());
const strikes = lasting(rememberingByFacts<Forecast>());
const blasts = lasting(rememberingByFacts<Forecast & { readonly input: BlastInput }>());

interface Attempt {
  readonly attacker: Soldier<D20Sheet>;
  readonly target: Soldier<D20Sheet>;
  readonly skill: Skill;
  readonly input: Strike;
  readonly facts: Facts;
  readonly verb: string;
  readonly protection: Pick<Protection, 'name' | 'shelter'>;
}

/** An attack's facts, with the hit points of a target who has them. */
function factsOn(target: Soldier<D20Sheet>, facts: Facts): Facts {
  return { ...facts, hitPoints: target.character.hero ? 0 : pointsLeft(target) };
}

/** A shot or a blow: the wound table for a hero, and hit points for anyone else (H20). */
export function strikeAttack(attempt: Attempt): Attack<D20Sheet> {
  const { attacker, target, skill, input, verb, protection } = attempt;
  const { hero } = target.character;
  const rule: Rule<Strike, Injury> = hero ? strike : strikeForPoints;
  const { guard, shift } = input;
  const facts = [
    total(input.toHit),
    total(input.wound),
    guard.shield,
    guard.exposed,
    shift,
    hero,
    target.sheet.light,
    target.sheet.severe,
    pointsLeft(target),
    strengthOf(target),
  ];
  const { odds, outcomes } = strikes(facts, () => {
    const chances = oddsOf(rule, input);
    return { odds: chances, outcomes: outcomesOn(target, chances) };
  });
  return {
    prospect: {
      soldier: target.id,
      when: 'now',
      outcomes,
      breakdown: () => ({
        cover: protection.name,
        body: bodyDiagram(guard),
        rolls: strikeRolls(input),
        calls: [callOf(rule, input, factsOn(target, attempt.facts))],
      }),
    },
    resolve(referee) {
      const occasion = {
        soldier: attacker.id,
        against: target.id,
        purpose: `${verb} ${target.character.name}`,
        facts: factsOn(target, attempt.facts),
      };
      const cover = protection.shelter?.at ?? null;
      injure(
        referee,
        { attacker: attacker.id, skill, target, cover, odds },
        referee.roll(rule, input, occasion),
      );
    },
  };
}

export function rangedSkill(character: Character, weapon: WeaponId): number {
  return halfLevel(character, weaponSkill(weapon));
}

export function attemptOf(engagement: Engagement<D20Sheet>): Attempt {
  const { shooter, target, line, weapon, mode } = engagement;
  const protection = protectionOf(shooter.at, target, line);
  const shot = shotOf(engagement, rangedSkill(shooter.character, weapon), protection);
  const input = preparedShots(factsOf(shot), () => prepareShot(shot));
  const skill = weaponSkill(weapon);
  return {
    attacker: shooter,
    target,
    skill,
    input,
    facts: shot,
    verb: FIRING_VERBS[mode],
    protection,
  };
}

export function blastAttack(caught: Caught<D20Sheet>): Attack<D20Sheet> {
  const { thrower, target } = caught;
  const rule: Rule<BlastInput, Injury> = target.character.hero ? blastWound : blastForPoints;
  const { character, sheet } = target;
  const facts = [
    caught.refuge && saveBonus(character),
    character.armour,
    character.hero,
    sheet.light,
    sheet.severe,
    pointsLeft(target),
    strengthOf(target),
  ];
  const { input, odds, outcomes } = blasts(facts, () => {
    const input = { reflex: reflexOf(caught), wound: armourModifier(character.armour) };
    const odds = oddsOf(rule, input);
    return { input, odds, outcomes: outcomesOn(target, odds) };
  });
  return {
    prospect: {
      soldier: target.id,
      when: 'now',
      outcomes,
      breakdown: () =>
        blastBreakdown(input, callOf(rule, input, factsOn(target, blastFacts(caught)))),
    },
    resolve(referee) {
      const injury = referee.roll(rule, input, {
        soldier: target.id,
        against: thrower.id,
        purpose: 'is in the blast',
        facts: factsOn(target, blastFacts(caught)),
      });
      if (injury === 'miss') diveClear(referee, caught);
      const skill = weaponSkill(caught.weapon);
      injure(referee, { attacker: thrower.id, skill, target, cover: null, odds }, injury);
    },
  };
}
