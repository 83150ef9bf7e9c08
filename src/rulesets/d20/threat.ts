import { type Brawling, meleeProspects } from '../../battle/actions/melee.ts';
import { heldGun } from '../../battle/armed.ts';
import { NO_EFFECT, type Prospect, worstEffect } from '../../battle/prospect.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { emOption, hasMode, lacksRounds } from './ammunition.ts';
import { type Body, withBody } from './body.ts';
import { firesIntoCover } from './firing.ts';
import type { Gunplay } from './gunplay.ts';

const AIMED_MODES = ['single', 'burst'] as const;

/** The mean effect of the best shot or blow that one could aim at the other, from where they are. */
export function threatOf<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  brawling: Brawling<Sheet>,
): Ruleset<Sheet>['threat'] {
  return (field, attacker, target) => {
    const line = lineOfFire(field.board, attacker, target);
    if (!line) return NO_EFFECT;
    const mustRise = firesIntoCover(field.board, attacker, target.at);
    const shooter = mustRise ? withBody(attacker, { prone: false }) : attacker;
    const weapon = heldGun(shooter)?.id;
    const attacks: Prospect[] = [];
    for (const mode of AIMED_MODES) {
      if (!weapon || !hasMode(shooter, mode) || lacksRounds(shooter, mode)) continue;
      const em = emOption(shooter, mode).length > 0;
      const shot = gunplay.shot({ field, shooter, target, line, weapon, mode, em, through: false });
      attacks.push(shot.prospect);
    }
    for (const blow of meleeProspects(brawling, field.board, attacker, target)) attacks.push(blow);
    return worstEffect(attacks);
  };
}
