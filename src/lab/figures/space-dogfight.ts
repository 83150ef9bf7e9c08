import { upTo } from '../../numbers/range.ts';
import {
  APPROACHES,
  approachRoll,
  stuntRoll,
  systemHit,
} from '../../rulesets/2d6/rules/dogfight-flying.ts';
import { guidedMissile, unguidedMissile } from '../../rulesets/2d6/rules/dogfight-missiles.ts';
import { SYSTEMS } from '../../space/dogfight/tables.ts';
import { idAsLabel } from '../../words/phrases.ts';
import { type Drawing, drawing } from './figure.ts';

export const DOGFIGHT_DRAWINGS: readonly Drawing[] = [
  drawing(guidedMissile, () => ({ parts: ['The missile'] })),
  drawing(unguidedMissile, ({ dodge }) => ({
    parts: dodge ? ['Gunnery', 'The dodge'] : ['Gunnery'],
  })),
  drawing(stuntRoll, ({ rolls }) => ({
    parts: upTo(1, rolls).map((roll) => `Piloting, ${roll} of ${rolls}`),
  })),
  drawing(approachRoll, () => ({
    title: 'First approach',
    mark: (approach) => ({ label: idAsLabel(APPROACHES[approach].name), tone: 'neutral' }),
  })),
  drawing(systemHit, () => ({
    title: 'System hit',
    mark: (system) => ({ label: SYSTEMS[system].name, tone: 'severe' }),
  })),
];
