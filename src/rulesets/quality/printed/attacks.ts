import type { Attack } from '../../../battle/action.ts';
import type { Outcome } from '../../../battle/prospect.ts';
import type { Occasion } from '../../../battle/referee.ts';
import { callOf, type Facts } from '../../../dice/call.ts';
import { oddsOf } from '../../../dice/odds.ts';
import { type Board, hasGravity } from '../../../grid/board.ts';
import type { Shelter } from '../../../grid/cover.ts';
import { distance, minus, type Square } from '../../../grid/square.ts';
import { rememberingByFacts } from '../../../memo/by-facts.ts';
import { lasting } from '../../../memo/lasting.ts';
import type { Vehicle } from '../../../roster/vehicles.ts';
import { type Assault, assault } from '../rules/attack.ts';
import type { CoverKind, FireInput } from '../rules/fire.ts';
import { ARMOUR_DIE } from '../rules/gear.ts';
import { harmOf, hitOn, sizeClassOf } from '../rules/shot.ts';
import { vehicleAssault } from '../rules/vehicle.ts';
import { consciousnessLine, damageLine, fireLine, penetrationLine } from './breakdown.ts';
import { casualtyOutcomes, strikeSoldier } from './casualties.ts';
import { type Firearm, markResult } from './firearms.ts';
import { constitutionOf, type QualitySheet, type Trooper } from './sheet.ts';
import { strikeVehicle, wreckOutcomes } from './wrecks.ts';

/** A weapon brought to bear on a piece. */
interface Bearing {
  readonly board: Board;
  readonly attacker: Trooper;
  readonly target: Trooper;
  readonly weapon: Firearm;
  /** Null for a blast, which needs no roll and ignores cover. */
  readonly fire: FireInput | null;
  readonly shelter: Shelter | null;
}

const forecasts = lasting(
  rememberingByFacts<{
    readonly harm: Assault['harm'];
    readonly outcomes: readonly Outcome[];
  }>(),
);

export function coverKind(shelter: Shelter | null): CoverKind {
  if (!shelter) return 'none';
  return shelter.soft ? 'soft' : 'hard';
}

const COVER_NAMES: Readonly<Record<CoverKind, string>> = {
  none: 'No cover',
  soft: 'Soft cover',
  hard: 'Hard cover',
};

/** What an attack's rolls were worked out from. */
function factsOf({ attacker, target, weapon, shelter, fire, board }: Bearing): Facts {
  const { armour, vehicle } = target.character;
  const { inPosition, evading } = target.sheet;
  return {
    weapon: weapon.id,
    ...(vehicle
      ? { armourClass: vehicle.armourClass, flank: !isAhead(target, attacker.at) }
      : { armour }),
    ...(fire && {
      size: sizeClassOf(weapon),
      squares: distance(attacker.at, target.at),
      zeroG: !hasGravity(board, attacker.at),
      shortRanges: attacker.sheet.shortRanges,
      cover: coverKind(shelter),
      inPosition,
      evading,
    }),
  };
}

function occasionOf(bearing: Bearing): Occasion {
  const { attacker, target, fire } = bearing;
  const facts = factsOf(bearing);
  return fire
    ? {
        soldier: attacker.id,
        against: target.id,
        purpose: `fires at ${target.character.name}`,
        facts,
      }
    : { soldier: target.id, against: attacker.id, purpose: 'is in the blast', facts };
}

function onSoldier(bearing: Bearing): Attack<QualitySheet> {
  const { attacker, target, weapon, fire, shelter } = bearing;
  const { power } = weapon;
  const cover = coverKind(shelter);
  const armour = ARMOUR_DIE[target.character.armour];
  const victim = constitutionOf(target);
  const facts = [
    fire?.quality,
    fire?.skill,
    fire?.range,
    fire?.cover,
    fire?.guided,
    weapon.id,
    sizeClassOf(weapon),
    armour,
    cover,
    victim.physique,
    victim.wounds,
    target.sheet.suppression,
    target.status,
  ];
  const { harm, outcomes } = forecasts(facts, () => {
    const harm = harmOf(power, armour, cover);
    return {
      harm,
      outcomes: casualtyOutcomes(target, oddsOf(assault, { fire, harm, victim }), true),
    };
  });
  const input = { fire, harm, victim };
  return {
    prospect: {
      soldier: target.id,
      when: 'now',
      outcomes,
      breakdown: () => ({
        cover: fire ? COVER_NAMES[cover] : 'Ignores cover',
        rolls: [
          ...(fire ? [fireLine(fire, weapon)] : []),
          damageLine(harm, fire ? 'If both beat it' : 'In the blast', cover),
          consciousnessLine(input.victim),
        ],
        calls: [callOf(assault, input, factsOf(bearing))],
      }),
    },
    resolve(referee) {
      const casualty = referee.roll(assault, input, occasionOf(bearing));
      const odds = oddsOf(assault, input);
      strikeSoldier(
        referee,
        { attacker, target, cover: shelter?.at ?? null, odds, isFire: true },
        casualty,
      );
      if (fire) markResult(referee, attacker, weapon, casualty.result);
    },
  };
}

/** Within 45 degrees of the way that it faces (A13). */
function isAhead({ at, facing }: Trooper, from: Square): boolean {
  const { x, y } = minus(from, at);
  return facing.x * x + facing.y * y >= Math.abs(facing.x * y - facing.y * x);
}

function onVehicle(bearing: Bearing, { armourClass }: Vehicle): Attack<QualitySheet> {
  const { attacker, target, weapon, fire, shelter } = bearing;
  const fromFront = fire !== null && isAhead(target, attacker.at);
  const cover = coverKind(shelter);
  const input = { fire, hit: hitOn(weapon.power, armourClass, fromFront, cover) };
  const odds = oddsOf(vehicleAssault, input);
  const aspect = fromFront ? 'front' : 'side or rear';
  return {
    prospect: {
      soldier: target.id,
      when: 'now',
      outcomes: wreckOutcomes(target, odds),
      breakdown: () => ({
        cover: `${fromFront ? 'Front' : 'Flank'}${shelter ? `, ${cover} cover` : ''}`,
        rolls: [...(fire ? [fireLine(fire, weapon)] : []), penetrationLine(input.hit, aspect)],
        calls: [callOf(vehicleAssault, input, factsOf(bearing))],
      }),
    },
    resolve(referee) {
      const casualty = referee.roll(vehicleAssault, input, occasionOf(bearing));
      strikeVehicle(
        referee,
        { attacker, target, cover: shelter?.at ?? null, odds, power: weapon.power },
        casualty,
      );
      if (fire) markResult(referee, attacker, weapon, casualty.result);
    },
  };
}

export function attackWith(bearing: Bearing): Attack<QualitySheet> {
  const { vehicle } = bearing.target.character;
  return vehicle ? onVehicle(bearing, vehicle) : onSoldier(bearing);
}
