import { outcomesOf, type RollLine } from '../../battle/prospect.ts';
import type { Referee } from '../../battle/referee.ts';
import type { Soldier } from '../../battle/state.ts';
import { enter } from '../../battle/travel.ts';
import { chanceThat, type Odds, oddsOf } from '../../dice/odds.ts';
import { hasFooting } from '../../grid/board.ts';
import { type Square, stepsBetween } from '../../grid/square.ts';
import { type Character, levelOf, type Skill, weaponSkill } from '../../roster/character.ts';
import type { FireMode, WeaponId } from '../../roster/weapons.ts';
import { saveOf } from '../d20/body.ts';
import { bodyDiagram, checkRoll, severityRoll, strikeRolls } from '../d20/breakdown.ts';
import { shotOf } from '../d20/firing.ts';
import type { Attack, Caught, Engagement } from '../d20/gunplay.ts';
import { lowProfile, type Protection, protectionOf } from '../d20/protection.ts';
import { UNGUARDED } from '../d20/rules/location.ts';
import { rememberAttacker } from '../quality/nerves.ts';
import { dieName, dieOf } from '../quality/rules/dice.ts';
import { forecastOf } from './forecast.ts';
import { harmLegend, impactOf, suppress, wound } from './harm.ts';
import { blast, prepareBlast } from './rules/blast.ts';
import type { NerveInput } from './rules/nerve.ts';
import { fire, type Harm, isBodyHit, verdictOf } from './rules/shot.ts';
import type { Sheet } from './sheet.ts';

const REFLEX_DC = 15;

const VERBS: Readonly<Record<FireMode, string>> = {
  single: 'fires at',
  burst: 'fires a burst at',
  auto: 'rakes',
  blind: 'fires blind at',
};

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

interface Blow {
  readonly attacker: Soldier<Sheet>;
  readonly target: Soldier<Sheet>;
  readonly skill: Skill;
  readonly cover: Square | null;
  readonly odds: Odds<Harm>;
}

function land(
  referee: Referee<Sheet>,
  { attacker, target, skill, cover, odds }: Blow,
  harm: Harm,
): void {
  const hitChance = chanceThat(odds, ({ result }) => isBodyHit(result));
  const impact = impactOf(harm.result);
  referee.emit({
    type: 'struck',
    soldier: target.id,
    attacker: attacker.id,
    impact,
    cover,
    hitChance,
  });
  if (attacker.side !== target.side) rememberAttacker(referee, target.id, attacker.id);
  wound(referee, target.id, harm.result, { soldier: attacker.id, skill });
  if (harm.suppressed) suppress(referee, target.id, isBodyHit(harm.result) ? 'F3' : 'F4');
}

/** A gun on one soldier. A cone that cannot attack him only tests his nerve (F5). */
export function shotAttack(engagement: Engagement<Sheet>, onlyNerve = false): Attack<Sheet> {
  const { shooter, target, weapon, mode } = engagement;
  const protection = protectionIn(engagement);
  const shot = {
    quality: dieOf(shooter.character, 'combat'),
    soft: protection.shelter?.soft ?? false,
    inPosition: target.sheet.inPosition,
    ...shotOf(engagement, rangedSkill(shooter.character, weapon), protection),
  };
  const { input, odds, outcomes } = forecastOf(shot, target, onlyNerve);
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
      }),
    },
    resolve(referee) {
      const purpose = `${VERBS[mode]} ${target.character.name}`;
      const harm = referee.roll(fire, input, { soldier: shooter.id, against: target.id, purpose });
      const cover = protection.shelter?.at ?? null;
      land(referee, { attacker: shooter, target, skill: weaponSkill(weapon), cover, odds }, harm);
    },
  };
}

/** A blast on one soldier, who dives clear if he saves (H14). */
export function blastAttack({ thrower, weapon, target, refuge }: Caught<Sheet>): Attack<Sheet> {
  const reflex = refuge && saveOf(target, 'Reflex', REFLEX_DC);
  const input = prepareBlast(reflex, target.character.armour, dieOf(thrower.character, 'combat'));
  const odds = oddsOf(blast, input);
  return {
    prospect: {
      soldier: target.id,
      when: 'now',
      outcomes: outcomesOf(odds, harmLegend(target), verdictOf),
      breakdown: () => ({
        cover: reflex ? 'Ignores cover' : 'No escape',
        body: bodyDiagram(UNGUARDED),
        rolls: [
          ...(reflex ? [checkRoll('He dives clear', reflex, 'H14')] : []),
          severityRoll(input.wound),
          ...(reflex ? nerveRolls(input.nerve, ', if he dives') : []),
        ],
      }),
    },
    resolve(referee) {
      const harm = referee.roll(blast, input, {
        soldier: target.id,
        against: thrower.id,
        purpose: 'is in the blast',
      });
      if (harm.result === 'miss') {
        for (const at of refuge ?? []) enter(referee, target.id, at, 'dive');
        referee.note(target.id, {
          cue: 'stance',
          label: 'Dives clear',
          text: 'dives clear',
          rule: 'H14',
        });
      }
      land(
        referee,
        { attacker: thrower, target, skill: weaponSkill(weapon), cover: null, odds },
        harm,
      );
    },
  };
}
