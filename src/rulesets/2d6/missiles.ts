import type { Attack } from '../../battle/action.ts';
import { gunInHand, type Missile } from '../../battle/actions/direct-fire.ts';
import type { Grenadier } from '../../battle/actions/grenade.ts';
import { heldGun } from '../../battle/armed.ts';
import { rangeFactor } from '../../battle/ballistics.ts';
import { refuse } from '../../battle/command.ts';
import { attributeOf } from '../../battle/damage.ts';
import { NO_LINE } from '../../battle/marks.ts';
import type { Outcome } from '../../battle/prospect.ts';
import { callOf } from '../../dice/call.ts';
import { modifiers, total } from '../../dice/modifier.ts';
import { mapOdds, type Odds, oddsOf } from '../../dice/odds.ts';
import { hasOpenAir } from '../../grid/areas.ts';
import { type Board, hasGravity } from '../../grid/board.ts';
import { vantagesOf } from '../../grid/sight.ts';
import { distance, type Square } from '../../grid/square.ts';
import { rememberingByFacts } from '../../memo/by-facts.ts';
import { nameOf, weaponSkill } from '../../roster/character.ts';
import type { WeaponId } from '../../roster/weapons.ts';
import { MELEE_DAMAGE } from './brawling.ts';
import { exchange } from './exchange.ts';
import {
  damageLine,
  frameLines,
  frameOf,
  inflict,
  strengthOf,
  woundingOutcomes,
} from './injuries.ts';
import { fumble, lettingFall } from './mishaps.ts';
import { checkLine, checkOf, DODGE } from './numbers.ts';
import { blastRoll, lobRoll, type Wounding } from './rules/attack.ts';
import { targetOf } from './rules/check.ts';
import { damageName, strengthBonus } from './rules/damage.ts';
import {
  coverModifier,
  damageOn,
  grenadeDamage,
  gunDamage,
  prepareGunshot,
  rangeModifier,
} from './rules/gear.ts';
import { changeSheet, type Fighter, PLAIN_MOTION, type RollUnderSheet } from './sheet.ts';
import { tick } from './ticks.ts';

export function gunDamageName({ character }: Fighter, gun: WeaponId): string {
  return damageName(gunDamage(gun, attributeOf(character), 'none'));
}

function flightOf(board: Board, from: Square, to: Square): { squares: number; zeroG: boolean } {
  return { squares: distance(from, to), zeroG: !hasGravity(board, from) };
}

export const GUNFIRE: Missile<RollUnderSheet> = {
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
      ...flightOf(board, shooter.at, target.at),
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

export const THROWN_KNIFE: Missile<RollUnderSheet> = {
  id: 'throw-knife',
  name: 'Throw knife',
  help: `Silent. It adds all his Strength within ${KNIFE_BAND} squares, half within ${2 * KNIFE_BAND} and none within ${3 * KNIFE_BAND}, and lands by its target.`,
  rule: 'U9',
  weaponOf: ({ sheet }) => (sheet.kit.includes('knife') ? 'knife' : undefined),
  attack({ board, shooter, target, line: { shelter } }) {
    const band =
      Math.ceil(
        distance(shooter.at, target.at) /
          (KNIFE_BAND * rangeFactor(!hasGravity(board, shooter.at))),
      ) - 1;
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

const blasts = rememberingByFacts<{ odds: Odds<Wounding>; outcomes: readonly Outcome[] }>();

function blastOn(thrower: Fighter, target: Fighter): Attack<RollUnderSheet> {
  const { armour } = target.character;
  const input = {
    dodge: checkOf(target, DODGE),
    damage: grenadeDamage(armour),
    frame: frameOf(target),
  };
  const { dodge, damage, frame } = input;
  const facts = [
    targetOf(dodge),
    dodge.level,
    total(damage.modifiers),
    frame.endurance,
    frame.left,
    strengthOf(target),
  ];
  const { odds, outcomes } = blasts(facts, () => {
    const odds = oddsOf(blastRoll, input);
    return { odds, outcomes: woundingOutcomes(target, odds, 'Dodged') };
  });
  return {
    prospect: {
      soldier: target.id,
      when: 'now',
      outcomes,
      breakdown: () => ({
        cover: 'Ignores cover',
        rolls: [
          checkLine('He dodges', input.dodge, 'Dodge', 'U32'),
          damageLine(input.damage),
          ...frameLines(input.frame),
        ],
        calls: [callOf(blastRoll, input, { armour })],
      }),
    },
    resolve(referee) {
      const wounding = referee.roll(blastRoll, input, {
        soldier: target.id,
        against: thrower.id,
        purpose: 'is in the blast',
        facts: { armour },
      });
      tick(referee, target.id, DODGE, dodge);
      inflict(referee, { attacker: thrower.id, target: target.id, cover: null, odds }, wounding);
    },
  };
}

export const ROLL_UNDER_GRENADIER: Grenadier<RollUnderSheet> = {
  motion: PLAIN_MOTION,
  rule: 'U32',
  blasting: ({ thrower, caught }) => caught.map((target) => blastOn(thrower, target)),
  lob(board, thrower, weapon, toward) {
    const skill = weaponSkill(weapon);
    const input = checkOf(
      thrower,
      skill,
      rangeModifier({ weapon, ...flightOf(board, thrower.at, toward) }),
    );
    return {
      odds: mapOdds(oddsOf(lobRoll, input), ({ by }) => by),
      roll: checkLine('On target', input, nameOf(skill), 'U32'),
      call: callOf(lobRoll, input),
      attempt(referee, purpose) {
        const { fumbled, by } = referee.roll(lobRoll, input, { soldier: thrower.id, purpose });
        tick(referee, thrower.id, skill, input);
        if (fumbled && weapon !== 'grenade') fumble(referee, thrower.id, 'gun');
        return by;
      },
    };
  },
};
