import { gunInHand, type RangedAttack } from '../../battle/actions/direct-fire.ts';
import { heldGun } from '../../battle/armed.ts';
import { bandAt, rangeFactor } from '../../battle/ballistics.ts';
import { refuse } from '../../battle/command.ts';
import { attributeOf } from '../../battle/damage.ts';
import { NO_LINE } from '../../battle/marks.ts';
import { modifiers } from '../../dice/modifier.ts';
import { hasOpenAir } from '../../grid/areas.ts';
import { type Board, hasGravity } from '../../grid/board.ts';
import { vantagesOf } from '../../grid/sight.ts';
import { distance, type Square } from '../../grid/square.ts';
import { weaponSkill } from '../../roster/character.ts';
import type { WeaponId } from '../../roster/weapons.ts';
import { MELEE_DAMAGE } from './brawling.ts';
import { exchange } from './exchange.ts';
import { lettingFall } from './mishaps.ts';
import { damageName, strengthBonus } from './rules/damage.ts';
import { coverModifier, damageOn, gunDamage, prepareGunshot } from './rules/gear.ts';
import { changeSheet, type Fighter, type RollUnderSheet } from './sheet.ts';

export function gunDamageName({ character }: Fighter, gun: WeaponId): string {
  return damageName(gunDamage(gun, attributeOf(character), 'none'));
}

export function rangeOf(
  board: Board,
  from: Square,
  to: Square,
): { squares: number; zeroG: boolean } {
  return { squares: distance(from, to), zeroG: !hasGravity(board, from) };
}

export const GUNFIRE: RangedAttack<RollUnderSheet> = {
  id: 'fire',
  name: 'Fire',
  help: 'Roll 2d6 under his skill number, less cover and range. It can be dodged, but not parried.',
  rule: 'U32',
  weaponOf: gunInHand,
  attack({ board, shooter, target, line: { shelter } }) {
    const gun = heldGun(shooter)?.id;
    if (!gun) return NO_LINE;
    const shot = {
      weapon: gun,
      ...rangeOf(board, shooter.at, target.at),
      cover: shelter?.extent ?? 'none',
      soft: shelter?.soft ?? false,
      strength: attributeOf(shooter.character),
      armour: target.character.armour,
    } as const;
    return exchange({
      attacker: shooter,
      target,
      shot,
      ...prepareGunshot(shot),
      implement: 'gun',
      skill: weaponSkill(gun),
      isMelee: false,
      shelter,
      purpose: `fires at ${target.character.name}`,
    });
  },
};

export const KNIFE_BAND = 3;
/** The share of his Strength that a throw keeps at short, medium and long range (U9). */
export const STRENGTH_KEPT = [1, 0.5, 0];

export const THROWN_KNIFE: RangedAttack<RollUnderSheet> = {
  id: 'throw-knife',
  name: 'Throw knife',
  help: `Silent. It adds all his Strength within ${KNIFE_BAND} squares, half within ${2 * KNIFE_BAND} and none within ${3 * KNIFE_BAND}, and lands by its target.`,
  rule: 'U9',
  weaponOf: ({ sheet }) => (sheet.kit.includes('knife') ? 'knife' : undefined),
  attack({ board, shooter, target, line: { shelter } }) {
    const { squares, zeroG } = rangeOf(board, shooter.at, target.at);
    const band = bandAt(squares, KNIFE_BAND * rangeFactor(zeroG));
    const kept = STRENGTH_KEPT[band];
    if (kept === undefined) return refuse('out-of-reach', 'That is too far to throw a knife.');
    if (!vantagesOf(board, shooter).some(({ at }) => hasOpenAir(board, at, target.at))) {
      return refuse('no-line', 'A wall is in the way of the throw.');
    }
    const [dice, bonus] = MELEE_DAMAGE.knife;
    const strength = Math.floor(kept * strengthBonus(attributeOf(shooter.character)));
    const thrown = exchange({
      attacker: shooter,
      target,
      implement: 'knife',
      skill: 'thrown-weapons',
      modifiers: [
        ...coverModifier(shelter?.extent ?? 'none', shelter?.soft),
        ...modifiers({ range: -band }),
      ],
      damage: damageOn(target.character.armour, dice, { knife: bonus, Strength: strength }),
      isMelee: false,
      shelter,
      purpose: `throws a knife at ${target.character.name}`,
    });
    return {
      prospect: thrown.prospect,
      resolve(referee) {
        if (thrown.resolve(referee).result === 'fumble') return;
        changeSheet(
          referee,
          shooter.id,
          lettingFall(referee.soldier(shooter.id), 'knife', target.at),
        );
      },
    };
  },
};
