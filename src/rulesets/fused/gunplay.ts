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
  tooStrong: (mode) =>
    mode === 'single'
      ? null
      : { reason: `No anchor holds ${mode === 'burst' ? 'a burst' : 'full auto'}`, rule: 'F11' },
  spares: (shooter, target) => !daresFireOn(shooter, target),
  flinches(referee, before) {
    const { id } = before;
    if (referee.soldier(id).sheet.suppression <= before.sheet.suppression) return false;
    if (before.character.hero) return !overrides(referee, id);
    referee.note(id, {
      cue: 'falter',
      label: 'Attack lost',
      text: 'ducks, and loses his attack',
      rule: 'Q19',
    });
    return true;
  },
};
