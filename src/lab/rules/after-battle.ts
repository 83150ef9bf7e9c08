import type { Legend, Tone } from '../../battle/prospect.ts';
import {
  AFTEREFFECT_IDS,
  AFTEREFFECTS,
  type Aftereffect,
  type AftereffectId,
  aftereffect,
  SERIOUSNESS,
  type Seriousness,
} from '../../rulesets/d20/rules/aftereffect.ts';
import { freePoints } from '../../rulesets/quality/rules/experience.ts';
import { oneOf } from '../inputs.ts';
import { asItIs, type PublicRule, publicRule } from '../public-rule.ts';
import { fromFacts } from './common.ts';

const TONES: Readonly<Record<Aftereffect['kind'], Tone>> = {
  limb: 'mortal',
  level: 'severe',
  scar: 'neutral',
  setback: 'light',
  clean: 'good',
};

export const AFTEREFFECT_MARKS = Object.fromEntries(
  AFTEREFFECT_IDS.toReversed().map((id) => {
    const { name, kind } = AFTEREFFECTS[id];
    return [id, { label: name, tone: TONES[kind] }];
  }),
) as Legend<AftereffectId>;

export const LASTING_INJURY: PublicRule = publicRule({
  id: 'd20.aftereffect',
  title: 'Lasting injury',
  gist: 'what a battle’s wounds leave on one who survives them',
  cites: 'H23',
  inputs: { wound: oneOf('Wound', Object.keys(SERIOUSNESS) as Seriousness[]) },
  example: { wound: 'mortal' },
  rule: aftereffect,
  prepare: asItIs,
  recall: asItIs,
  answer: asItIs,
  legend: AFTEREFFECT_MARKS,
});

export const EXPERIENCE: PublicRule = publicRule({
  id: 'quality.experience',
  title: 'Experience',
  gist: 'the points that a game gives a character to place freely',
  cites: 'Q36',
  inputs: {},
  example: {},
  axis: 'Points',
  rule: freePoints,
  prepare: () => null,
  recall: fromFacts,
  answer: asItIs,
});
