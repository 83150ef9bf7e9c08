import type { Attack } from '../../battle/action.ts';
import { meleeSkill } from '../../battle/actions/melee.ts';
import { coverName } from '../../battle/marks.ts';
import type { Outcome, RollLine } from '../../battle/prospect.ts';
import type { Referee } from '../../battle/referee.ts';
import { isFighting } from '../../battle/state.ts';
import { callOf, type Facts } from '../../dice/call.ts';
import { type Modifier, total } from '../../dice/modifier.ts';
import { type Odds, oddsOf } from '../../dice/odds.ts';
import type { Shelter } from '../../grid/cover.ts';
import { rememberingByFacts } from '../../memo/by-facts.ts';
import { lasting } from '../../memo/lasting.ts';
import { nameOf, type Skill } from '../../roster/character.ts';
import type { BladeId } from '../../roster/kit.ts';
import {
  damageLine,
  frameLines,
  frameOf,
  inflict,
  strengthOf,
  woundingOutcomes,
} from './injuries.ts';
import { fumble, type Implement } from './mishaps.ts';
import { checkLine, checkOf, DODGE, skillNumber } from './numbers.ts';
import { type Defence, type Wounding, woundingAttack } from './rules/attack.ts';
import { targetOf } from './rules/check.ts';
import type { Damage } from './rules/damage.ts';
import { bladeOf, changeSheet, type Fighter, type RollUnderSheet } from './sheet.ts';
import { tick } from './ticks.ts';

/** One attack as Roll-Under resolves it: a roll, the target's standing order, and damage. */
interface Exchange {
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly implement: Implement;
  readonly skill: Skill;
  readonly modifiers: readonly Modifier[];
  readonly damage: Damage;
  readonly toxin?: number;
  /** What a gun's modifiers and damage were worked out from. */
  readonly shot?: Facts;
  readonly isMelee: boolean;
  readonly shelter: Shelter | null;
  /** The rest of a sentence that begins with the attacker's name. */
  readonly purpose: string;
}

/** What he parries with: his blade, unless he is better with his hands (A15). */
export function parryingWith(fighter: Fighter): BladeId | 'unarmed' {
  const { character } = fighter;
  const isHandy = skillNumber(character, 'unarmed-combat') > skillNumber(character, 'melee');
  return (!isHandy && bladeOf(fighter)) || 'unarmed';
}

function defenceSkill(target: Fighter, kind: Defence['kind']): Skill {
  return kind === 'dodge' ? DODGE : meleeSkill(parryingWith(target));
}

/** What his standing order meets an attack with. Only melee can be parried (U7). */
function defenceOf(target: Fighter, isMelee: boolean): Defence | null {
  const { guard } = target.sheet;
  if (guard === 'stand' || (guard === 'parry' && !isMelee)) return null;
  return { kind: guard, check: checkOf(target, defenceSkill(target, guard)) };
}

function defenceLine(target: Fighter, { kind, check }: Defence): RollLine {
  const line =
    kind === 'dodge'
      ? checkLine('He dodges', check, 'Dodge', 'U7')
      : checkLine('He parries', check, nameOf(meleeSkill(parryingWith(target))), 'U7');
  return { ...line, detail: `${line.detail}; he must pass by as much as the attack` };
}

/** What resisting, or failing to, does to the defender (U5, U8). */
function markDefence(
  referee: Referee<RollUnderSheet>,
  target: Fighter,
  { kind }: Defence,
  { result, slips }: Wounding,
): void {
  const { id } = target;
  if (result === 'resisted') {
    const [label, text] = kind === 'dodge' ? ['Dodged', 'dodges'] : ['Parried', 'parries'];
    referee.note(id, { cue: kind === 'dodge' ? 'stance' : 'parry', label, text, rule: 'U7' });
  }
  if (slips) fumble(referee, id, parryingWith(target));
  if (
    kind !== 'dodge' ||
    (result !== 'hit' && result !== 'critical') ||
    !isFighting(referee.soldier(id))
  )
    return;
  changeSheet(referee, id, { offBalance: 'coming' });
  referee.note(id, {
    cue: 'falter',
    label: 'Off balance',
    text: 'fails his dodge, which costs his next attack',
    rule: 'U8',
  });
}

/** An estimate, not a rule: a lost attack, in steps of suppression. */
const LOST_ATTACK = 0.8;

const forecasts = lasting(rememberingByFacts<readonly Outcome[]>());

export interface Exchanged extends Attack<RollUnderSheet> {
  odds(): Odds<Wounding>;
  resolve(referee: Referee<RollUnderSheet>): Wounding;
}

export function exchange(facts: Exchange): Exchanged {
  const { attacker, target, implement, skill, damage, shelter, purpose } = facts;
  const attack = checkOf(attacker, skill, facts.modifiers);
  const defence = defenceOf(target, facts.isMelee);
  const input = { attack, defence, damage, frame: frameOf(target, facts.toxin) };
  const odds = (): Odds<Wounding> => oddsOf(woundingAttack, input);
  const pin = defence?.kind === 'dodge' && target.sheet.offBalance !== 'coming' ? LOST_ATTACK : 0;
  const resists = defence?.kind === 'parry' ? 'Parried' : 'Dodged';
  const deciding = [
    targetOf(attack),
    attack.level,
    defence && targetOf(defence.check),
    defence?.check.level,
    resists,
    damage.dice,
    total(damage.modifiers),
    input.frame.endurance,
    input.frame.left,
    input.frame.toxin,
    pin,
    strengthOf(target),
  ];
  return {
    odds,
    prospect: {
      soldier: target.id,
      when: 'now',
      outcomes: forecasts(deciding, () => woundingOutcomes(target, odds(), resists, pin)),
      breakdown: () => ({
        cover: facts.isMelee ? 'Ignores cover' : coverName(shelter),
        rolls: [
          checkLine('Hits', attack, nameOf(skill), 'U1'),
          ...(defence ? [defenceLine(target, defence)] : []),
          damageLine(damage),
          ...frameLines(input.frame),
        ],
        calls: [callOf(woundingAttack, input, facts.shot)],
      }),
    },
    resolve(referee) {
      const wounding = referee.roll(woundingAttack, input, {
        soldier: attacker.id,
        against: target.id,
        purpose,
        facts: facts.shot,
      });
      tick(referee, attacker.id, skill, attack);
      if (defence) tick(referee, target.id, defenceSkill(target, defence.kind), defence.check);
      inflict(
        referee,
        { attacker: attacker.id, target: target.id, cover: shelter?.at ?? null, odds: odds() },
        wounding,
      );
      if (defence) markDefence(referee, target, defence, wounding);
      if (wounding.result === 'fumble') fumble(referee, attacker.id, implement);
      return wounding;
    },
  };
}
