import type { Legend } from '../../battle/prospect.ts';
import { modifiers } from '../../dice/modifier.ts';
import type { Rule } from '../../dice/rule.ts';
import { fireModes } from '../../roster/weapons.ts';
import { REFLEX_DC } from '../../rulesets/d20/blast.ts';
import { INJURIES, type Injury, readInjury } from '../../rulesets/d20/printed/injury.ts';
import { blastForPoints, blastWound } from '../../rulesets/d20/rules/blast.ts';
import { prepareSave, type Save } from '../../rulesets/d20/rules/check.ts';
import { location } from '../../rulesets/d20/rules/location.ts';
import {
  prepareBlow,
  prepareShot,
  type Shot,
  strike,
  strikeForPoints,
} from '../../rulesets/d20/rules/shot.ts';
import { armourModifier, severity } from '../../rulesets/d20/rules/wound.ts';
import { flag, grouped, oneOf, optional, whole } from '../inputs.ts';
import { BODY_PARTS, without } from '../legends.ts';
import { modifierList, modifiersIn } from '../modifier-list.ts';
import { asItIs, type PublicRule, publicRule } from '../public-rule.ts';
import { BLADE, EXTENT, fromFacts, GUN, SQUARES, WORN, weaponName, ZERO_G } from './common.ts';

export const SKILL = whole('Ranged skill', [0, 20], [0, 5]);
export const PENALTY = optional(whole('Wound penalty', [0, 100], [0, 6]), 0);

const MODE_NAMES = { single: 'Single', burst: 'Burst', auto: 'Full auto', blind: 'Blind fire' };
const EXPOSED = flag('Exposed by firing', true);

export const SHOOTER = {
  weapon: GUN,
  skill: SKILL,
  squares: SQUARES,
  mode: optional(
    oneOf('Mode', ['single', 'burst', 'auto', 'blind'], (mode) => MODE_NAMES[mode]),
    'single',
  ),
  aimed: flag('Aimed'),
  prone: flag('Prone'),
  zeroG: ZERO_G,
  em: flag('EM assist'),
  penalty: PENALTY,
  through: flag('Through soft cover'),
};

export const TARGET = { armour: WORN, cover: EXTENT, exposed: EXPOSED };

export const CAUGHT = {
  reflex: whole('Reflex', [-100, 100], [-1, 5]),
  armour: WORN,
  penalty: PENALTY,
  trapped: flag('Nowhere to dive to'),
};

export function reflexIn(caught: {
  reflex: number;
  penalty: number;
  trapped: boolean;
}): Save | null {
  return caught.trapped ? null : prepareSave('Reflex', REFLEX_DC, caught.reflex, caught.penalty);
}

export function unusualMode({ weapon, mode }: Pick<Shot, 'weapon' | 'mode'>): string | null {
  if (fireModes(weapon).includes(mode)) return null;
  return `${weaponName(weapon)} has no ${MODE_NAMES[mode].toLowerCase()} mode in battle.`;
}

const hitPoints = optional(whole('Hit points left, or 0 for a hero', [0, 100], [0, 12]), 0);

interface Victim {
  readonly hitPoints: number;
}

/** A hero takes wounds, and anyone else loses hit points (H20). */
function injuring<Input>(
  ofHero: Rule<Input, Injury>,
  ofOther: Rule<Input, Injury>,
  ...impossible: readonly string[]
): {
  readonly rule: Rule<Input, Injury>;
  readonly kin: readonly Rule<Input, Injury>[];
  readonly goals: readonly string[];
  ruleFor(victim: Victim): Rule<Input, Injury>;
  answer(injury: Injury, victim: Victim): string;
  legend(victim: Victim): Legend<string>;
} {
  return {
    rule: ofHero,
    kin: [ofOther],
    goals: ['light', 'hurt'],
    ruleFor: (victim) => (victim.hitPoints > 0 ? ofOther : ofHero),
    answer: (injury, victim) => readInjury(injury, victim.hitPoints),
    legend: (victim) =>
      without(
        INJURIES,
        ...impossible,
        ...(victim.hitPoints > 0 ? ['light', 'severe', 'mortal'] : ['hurt', 'falls']),
      ),
  };
}

export const D20_ATTACKS: readonly PublicRule[] = [
  publicRule({
    id: 'd20.shot',
    title: 'Shot',
    gist: 'a shot, from the attack roll to the wound',
    cites: 'H1, H2, H7 to H12, H15 to H21',
    inputs: { ...grouped('Shooter', SHOOTER), ...grouped('Target', { ...TARGET, hitPoints }) },
    example: { weapon: 'assault-rifle', skill: 2, squares: 8, armour: 'vest' },
    ...injuring(strike, strikeForPoints),
    prepare: (shot) => prepareShot(shot),
    recall: (_, facts) => ('weapon' in facts ? facts : null),
    caveat: unusualMode,
  }),
  publicRule({
    id: 'd20.blast',
    title: 'Blast',
    gist: 'one soldier in a grenade’s blast',
    cites: 'H14',
    inputs: { ...CAUGHT, hitPoints },
    example: { reflex: 2, armour: 'vest' },
    ...injuring(blastWound, blastForPoints, 'cover'),
    prepare: (caught) => ({ reflex: reflexIn(caught), wound: armourModifier(caught.armour) }),
    recall: fromFacts,
  }),
  publicRule({
    id: 'd20.melee',
    title: 'Melee',
    gist: 'a blow, from the attack roll to the wound',
    cites: 'H24',
    inputs: {
      ...grouped('Attacker', {
        skill: { ...SKILL, label: 'Half his skill level' },
        blade: BLADE,
        penalty: PENALTY,
      }),
      ...grouped('Defender', { armour: WORN, hitPoints }),
    },
    example: { skill: 2, blade: 'knife', armour: 'vest' },
    ...injuring(strike, strikeForPoints, 'cover'),
    prepare: prepareBlow,
    recall: (_, facts) => ('blade' in facts ? facts : null),
  }),
  publicRule({
    id: 'd20.location',
    title: 'Hit location',
    gist: 'where a hit lands, once the attacker has moved it',
    cites: 'H15, H19, F2',
    inputs: { shift: whole('He may move it by', [0, 20], [0, 5]), cover: EXTENT, exposed: EXPOSED },
    example: { shift: 2, cover: 'full' },
    rule: location,
    prepare: ({ shift, cover, exposed }) => ({ guard: { shield: cover, exposed }, shift }),
    answer: asItIs,
    legend: BODY_PARTS,
  }),
  publicRule({
    id: 'd20.severity',
    title: 'Wound severity',
    gist: 'how badly a hit wounds a hero',
    cites: 'H20',
    inputs: {
      modifier: whole('Wound modifier', [-100, 100], [-8, 10]),
      modifiers: modifierList('Other modifiers'),
    },
    example: { modifier: 0 },
    rule: severity,
    prepare: (given) => [
      ...modifiers({ modifier: given.modifier }),
      ...modifiersIn(given.modifiers),
    ],
    answer: asItIs,
    legend: without(INJURIES, 'miss', 'cover', 'hurt', 'falls'),
  }),
];
