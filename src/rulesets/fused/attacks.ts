import type { Attack } from '../../battle/action.ts';
import type { RollLine } from '../../battle/prospect.ts';
import { callOf } from '../../dice/call.ts';
import { hasFooting } from '../../grid/board.ts';
import { stepsBetween } from '../../grid/square.ts';
import { type Character, levelOf, weaponSkill } from '../../roster/character.ts';
import type { WeaponId } from '../../roster/weapons.ts';
import { blastFacts, diveClear } from '../d20/blast.ts';
import { blastBreakdown, bodyDiagram, strikeRolls } from '../d20/breakdown.ts';
import { FIRING_VERBS, shotOf } from '../d20/firing.ts';
import type { Caught, Engagement } from '../d20/gunplay.ts';
import { lowProfile, type Protection, protectionOf } from '../d20/protection.ts';
import { dieName, dieOf } from '../quality/rules/dice.ts';
import { blastForecastOf, forecastOf } from './forecast.ts';
import { inflict } from './harm.ts';
import { blast } from './rules/blast.ts';
import type { NerveInput } from './rules/nerve.ts';
import { fire } from './rules/shot.ts';
import type { Sheet } from './sheet.ts';

/** The weapon skill's full level (F1). */
export function rangedSkill(character: Character, weapon: WeaponId): number {
  return levelOf(character, weaponSkill(weapon));
}

/** Hard d20's cover, and a floater's, who is hard to hit from anywhere but beside him (F9). */
function protectionIn({ field, shooter, target, line }: Engagement<Sheet>): Protection {
  const protection = protectionOf(shooter.at, target, line);
  const isElusive = !hasFooting(field.board, target.at) && stepsBetween(shooter.at, target.at) > 1;
  return protection.shield === 'none' && isElusive ? lowProfile('Floating') : protection;
}

function nerveRolls(nerve: NerveInput | null, when: string): RollLine[] {
  if (!nerve) return [];
  const { quality, range, cover } = nerve;
  const against = cover === 0 ? `range d${range}` : `range d${range} and cover d${cover}`;
  const detail = `Combat ${dieName(quality)} must beat ${against}`;
  return [
    { dice: quality === 0 ? [] : [quality], headline: `Nerve roll${when}`, detail, rule: 'F4' },
  ];
}

/** A gun on one soldier. A cone that cannot attack him only tests his nerve (F5). */
export function shotAttack(engagement: Engagement<Sheet>, nerveOnly = false): Attack<Sheet> {
  const { shooter, target, weapon, mode } = engagement;
  const protection = protectionIn(engagement);
  const shot = Object.assign(
    shotOf(engagement, rangedSkill(shooter.character, weapon), protection),
    {
      quality: dieOf(shooter.character, 'combat'),
      soft: protection.shelter?.soft ?? false,
      inPosition: target.sheet.inPosition,
      nerveOnly,
    },
  );
  const { input, odds, outcomes } = forecastOf(shot, target);
  return {
    prospect: {
      soldier: target.id,
      when: 'now',
      outcomes,
      breakdown: () => ({
        cover: protection.name,
        body: bodyDiagram(input.strike?.guard ?? { shield: 'full', exposed: false }),
        rolls: input.strike
          ? [...strikeRolls(input.strike), ...nerveRolls(input.nerve, ', if not hit')]
          : nerveRolls(input.nerve, ' only: he is ducked'),
        calls: [callOf(fire, input, shot)],
      }),
    },
    resolve(referee) {
      const purpose = `${FIRING_VERBS[mode]} ${target.character.name}`;
      const harm = referee.roll(fire, input, {
        soldier: shooter.id,
        against: target.id,
        purpose,
        facts: shot,
      });
      const cover = protection.shelter?.at ?? null;
      inflict(
        referee,
        { attacker: shooter, target, skill: weaponSkill(weapon), cover, odds },
        harm,
      );
    },
  };
}

/** A blast on one soldier, who dives clear if he saves (H14). */
export function blastAttack(caught: Caught<Sheet>): Attack<Sheet> {
  const { thrower, weapon, target } = caught;
  const { input, odds, outcomes } = blastForecastOf(caught);
  return {
    prospect: {
      soldier: target.id,
      when: 'now',
      outcomes,
      breakdown() {
        const { rolls, ...rest } = blastBreakdown(input, callOf(blast, input, blastFacts(caught)));
        return {
          ...rest,
          rolls: [...rolls, ...nerveRolls(input.reflex && input.nerve, ', if he dives')],
        };
      },
    },
    resolve(referee) {
      const harm = referee.roll(blast, input, {
        soldier: target.id,
        against: thrower.id,
        purpose: 'is in the blast',
        facts: blastFacts(caught),
      });
      if (harm.result === 'miss') diveClear(referee, caught);
      inflict(
        referee,
        { attacker: thrower, target, skill: weaponSkill(weapon), cover: null, odds },
        harm,
      );
    },
  };
}
