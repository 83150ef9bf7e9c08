import { type Brawling, meleeProspects } from '../../battle/actions/melee.ts';
import { heldGun } from '../../battle/armed.ts';
import { worstEffect } from '../../battle/prospect.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { type Body, withBody } from './body.ts';
import { emOption, firesIntoCover, hasMode, lacksRounds } from './firing.ts';
import type { Gunplay } from './gunplay.ts';

/** The mean effect of the best shot or blow that one could aim at the other, from where they are. */
export function threatOf<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  brawling: Brawling<Sheet>,
): Ruleset<Sheet>['threat'] {
  return (field, attacker, target) => {
    const mustRise = firesIntoCover(field.board, attacker, target.at);
    const shooter = mustRise ? withBody(attacker, { prone: false }) : attacker;
    const gun = heldGun(shooter);
    const line = gun && lineOfFire(field.board, shooter, target);
    const shots = (['single', 'burst'] as const).flatMap((mode) => {
      if (!gun || !line || !hasMode(shooter, mode) || lacksRounds(shooter, mode)) return [];
      const em = emOption(shooter, mode).length > 0;
      return gunplay.shot({
        field,
        shooter,
        target,
        line,
        weapon: gun.id,
        mode,
        em,
        through: false,
      }).prospect;
    });
    return worstEffect([...shots, ...meleeProspects(brawling, field.board, attacker, target)]);
  };
}
