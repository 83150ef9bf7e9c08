import { refuse } from '../../../battle/command.ts';
import { NO_MOMENTUM } from '../../../battle/ruleset.ts';
import type { Body } from '../body.ts';
import type { Gunplay } from '../gunplay.ts';
import { isShutOut } from '../rules/shot.ts';
import { attemptOf, blastAttack, rangedSkill, strikeAttack } from './attacks.ts';
import type { D20Sheet } from './sheet.ts';

export const PRINTED: Gunplay<D20Sheet> = {
  motion: {
    ...NO_MOMENTUM,
    unsettled: ({ aim, prone }: Body) => (aim || prone ? { aim: null, prone: false } : null),
  },
  rangedSkill,
  shot: (engagement) => strikeAttack(attemptOf(engagement)),
  blast: blastAttack,
  whyNot(engagement) {
    if (engagement.through) return null;
    const advice = engagement.line.shelter?.soft ? ' Shoot through his cover.' : '';
    if (!engagement.seen) return refuse('no-line', `A shot needs a target in sight.${advice}`);
    if (!isShutOut(attemptOf(engagement).input)) return null;
    return refuse(
      'no-line',
      `He is ducked, and shows nothing to hit.${advice || ' Flank him, or hold an angle on him.'}`,
    );
  },
};
