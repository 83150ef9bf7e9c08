import { NO_EFFECT } from '../../battle/prospect.ts';
import type { Gunplay } from '../d20/gunplay.ts';
import { daresFireOn } from '../quality/nerves.ts';
import { overrides } from '../quality/restraint.ts';
import { blastAttack, rangedSkill, shotAttack } from './attacks.ts';
import { MOTION } from './momentum.ts';
import type { Sheet } from './sheet.ts';

/** How Hard d20's actions meet Quality Dice's nerves. */
export const GUNPLAY: Gunplay<Sheet> = {
  motion: MOTION,
  rangedSkill,
  shot: (engagement) => shotAttack(engagement),
  nearMiss: (engagement) => shotAttack(engagement, true),
  blast: blastAttack,
  clearOfBlast: { id: 'miss', label: 'Miss', tone: 'neutral', ...NO_EFFECT },
  tooStrong: (mode) =>
    mode === 'single'
      ? null
      : { reason: `No anchor holds ${mode === 'burst' ? 'a burst' : 'full auto'}`, rule: 'F11' },
  willFireOn: daresFireOn,
  pressesOn(referee, before) {
    const { id } = before;
    if (referee.soldier(id).sheet.suppression <= before.sheet.suppression) return true;
    if (before.character.hero) return overrides(referee, id);
    referee.note(id, {
      cue: 'falter',
      label: 'Attack lost',
      text: 'ducks, and loses his attack',
      rule: 'Q19',
    });
    return false;
  },
};
