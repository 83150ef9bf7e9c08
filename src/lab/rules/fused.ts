import { meleeWound } from '../../rulesets/d20/rules/wound.ts';
import { worstOf } from '../../rulesets/fused/brawling.ts';
import { HARMS } from '../../rulesets/fused/harm.ts';
import { blast, prepareBlast } from '../../rulesets/fused/rules/blast.ts';
import { melee } from '../../rulesets/fused/rules/melee.ts';
import { nerveRoll } from '../../rulesets/fused/rules/nerve.ts';
import { fire, type Harm, prepareFire, verdictOf } from '../../rulesets/fused/rules/shot.ts';
import { flag, grouped } from '../inputs.ts';
import { toned } from '../legends.ts';
import { asItIs, type PublicRule, publicRule } from '../public-rule.ts';
import { shift } from '../shifts.ts';
import {
  BLADE,
  COMBAT_DIE,
  dieOrNone,
  fromFacts,
  levelDie,
  realDie,
  SOFT,
  WORN,
} from './common.ts';
import { CAUGHT, reflexIn, SHOOTER, TARGET, unusualMode } from './d20-attacks.ts';

const HARMING = { legend: HARMS, goals: ['light'] };

function suppression({ suppressed }: Harm): number {
  return suppressed ? 1 : 0;
}

export const FUSED_RULES: readonly PublicRule[] = [
  publicRule({
    ...HARMING,
    id: 'fused.shot',
    title: 'Shot',
    gist: 'a shot and its nerve roll',
    cites: 'F1 to F5, F8, H1, H2, H7 to H12, H15 to H20, Q18',
    inputs: {
      ...grouped('Shooter', { ...SHOOTER, quality: COMBAT_DIE }),
      ...grouped('Target', {
        ...TARGET,
        soft: SOFT,
        inPosition: flag('In Position'),
        nerveOnly: flag('In a cone that cannot hit him'),
      }),
    },
    example: { weapon: 'assault-rifle', skill: 3, squares: 8, quality: 8, armour: 'vest' },
    rule: fire,
    prepare: prepareFire,
    recall: fromFacts,
    answer: verdictOf,
    suppression,
    caveat: unusualMode,
    shifts(shot, { nerve }) {
      const plain = prepareFire({ ...shot, squares: 0, inPosition: false }).nerve;
      if (!nerve || !plain) return [];
      return [
        shift('Range', [plain.range, nerve.range], 'one size for each range increment', 'F4'),
        shift('Cover', [plain.cover, nerve.cover], 'In Position', 'Q11'),
      ];
    },
  }),
  publicRule({
    ...HARMING,
    id: 'fused.blast',
    title: 'Blast',
    gist: 'one soldier in a grenade’s blast',
    cites: 'F5, F12, H14',
    inputs: { ...CAUGHT, quality: levelDie('Thrower’s Combat die') },
    example: { reflex: 2, quality: 8, armour: 'vest' },
    rule: blast,
    prepare: (caught) => prepareBlast(reflexIn(caught), caught.armour, caught.quality),
    recall: ({ nerve }, facts) => ({ ...facts, quality: nerve.quality }),
    answer: verdictOf,
    suppression,
  }),
  publicRule({
    ...HARMING,
    id: 'fused.melee',
    title: 'Melee',
    gist: 'the worse of up to two blows',
    cites: 'F10, Q25, H24',
    inputs: {
      ...grouped('Attacker', {
        quality: levelDie('Quality die'),
        skill: levelDie('Skill die'),
        blade: BLADE,
      }),
      ...grouped('Defender', { defence: levelDie('Better fighting skill'), armour: WORN }),
    },
    example: { quality: 8, skill: 8, defence: 6, blade: 'knife', armour: 'vest' },
    rule: melee,
    prepare: ({ quality, skill, defence, blade, armour }) => ({
      contest: { quality, skill, difficulty: defence },
      wound: meleeWound(blade, armour),
    }),
    recall: ({ contest }, facts) => ({ ...contest, defence: contest.difficulty, ...facts }),
    answer: (blows) => verdictOf(worstOf(blows)),
    suppression: (blows) => suppression(worstOf(blows)),
  }),
  publicRule({
    id: 'fused.nerve',
    title: 'Nerve roll',
    gist: 'whether a near miss suppresses',
    cites: 'F4, Q18',
    inputs: { quality: COMBAT_DIE, range: realDie('Range die'), cover: dieOrNone('Cover die') },
    example: { quality: 8, range: 4, cover: 6 },
    rule: nerveRoll,
    prepare: asItIs,
    answer: (suppressed) => (suppressed ? 'suppressed' : 'steady'),
    legend: toned({ steady: 'neutral', suppressed: 'suppression' }),
    suppression: Number,
  }),
];
