import { meanOf, oddsOf } from '../../dice/odds.ts';
import {
  damage,
  heavyDamage,
  prepareHeavy,
  woundsText,
} from '../../rulesets/quality/rules/damage.ts';
import { ARMOUR_DIE, type Firepower, POWER } from '../../rulesets/quality/rules/gear.ts';
import { beam } from '../../rulesets/quality/rules/ships-guns.ts';
import { listed } from '../../words/phrases.ts';
import { type Worked, worked } from '../figures.ts';
import type { Quiz } from '../lesson.ts';

const MMG = { ...(POWER.mmg as Firepower), armour: ARMOUR_DIE.vest };
const MMG_MEAN = meanOf(oddsOf(damage, MMG), Number).toFixed(2);
const TABLETOP_GUESS = '9';

export const MMG_QUIZ: Quiz = {
  kind: 'quiz',
  rule: 'Q14',
  says: `The MMG, a machine gun, rolls a d${MMG.firepowerDie} for how many d${MMG.impact} impacts it gets. Guess: how many wounds does it average against d${MMG.armour} armour?`,
  choices: ['3.5', MMG_MEAN, TABLETOP_GUESS],
  answer: MMG_MEAN,
  hint: 'Each impact can wound twice over, but many do less, and some nothing.',
  debrief: {
    text: `Over every possible roll the mean is ${MMG_MEAN} wounds. The tabletop game guesses ${TABLETOP_GUESS}.`,
    rolls: [],
  },
};

export const HEAVY_CLASS = 3;

const HEAVY = prepareHeavy(HEAVY_CLASS, ARMOUR_DIE['medium-armour']);
const HEAVY_IMPACT = 3;
const WORST_ARMOUR = 1;
const heavyHit = (armour: number): Worked<number> =>
  worked(heavyDamage, HEAVY, [armour, HEAVY_IMPACT]);
const HEAVY_HITS = [8, 5, WORST_ARMOUR].map(heavyHit);

export const HEAVY_QUIZ: Quiz = {
  kind: 'quiz',
  rule: 'Q26',
  says: `An impact that beats the armour roll deals twice the class, and one that more than doubles it three times. What if his armour had rolled ${WORST_ARMOUR}?`,
  choices: HEAVY_HITS.map(({ outcome }) => woundsText(outcome)),
  answer: woundsText(heavyHit(WORST_ARMOUR).outcome),
  hint: `The impact was ${HEAVY_IMPACT * HEAVY.multiplier}.`,
  debrief: {
    text: 'The same impact against three armour rolls.',
    rolls: HEAVY_HITS.flatMap(({ rolls }) => rolls),
  },
};

const GUNNER = [4, 7];
const BEAM_DICE = [1, 5, 8] as const;
const FOLLOW_UP = { gunner: [3, 4], against: 3 };
const BEAM = worked(beam, { quality: 8, skill: 8, dice: BEAM_DICE.length, screen: 0 }, [
  ...GUNNER,
  BEAM_DICE[0],
  ...FOLLOW_UP.gunner,
  FOLLOW_UP.against,
  ...BEAM_DICE.slice(1),
]);

export const BEAM_QUIZ: Quiz = {
  kind: 'quiz',
  rule: 'Q32',
  says: `A ship’s beam deals a point each time a gunner’s die beats a beam die, and when both do he gets a follow-up. What do ${listed(GUNNER)} deal against ${listed(BEAM_DICE)}, with a follow-up of ${listed(FOLLOW_UP.gunner)} against ${FOLLOW_UP.against}?`,
  choices: ['3', String(BEAM.outcome), '5'],
  answer: String(BEAM.outcome),
  hint: 'Take each beam die in turn, then the follow-up. Ties lose.',
  debrief: { text: `The beam deals ${BEAM.outcome}.`, rolls: BEAM.rolls },
};
