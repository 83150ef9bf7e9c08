import { takeOut } from '../../../battle/fate.ts';
import { land } from '../../../battle/gunfire.ts';
import { type Legend, type Outcome, outcomesOf, weighed } from '../../../battle/prospect.ts';
import type { Referee } from '../../../battle/referee.ts';
import {
  type Field,
  isActive,
  isFighting,
  occupantOf,
  type SoldierId,
} from '../../../battle/state.ts';
import { breachSuit } from '../../../battle/vacuum.ts';
import { chanceThat, type Odds } from '../../../dice/odds.ts';
import { allSquares, canStandOn, terrainAt } from '../../../grid/board.ts';
import { distancesTo } from '../../../grid/distances.ts';
import { distance, type Square, same } from '../../../grid/square.ts';
import type { VehicleKind } from '../../../roster/vehicles.ts';
import { loseMorale } from '../morale.ts';
import { changeNerves, resolveOf } from '../nerves.ts';
import { assault } from '../rules/attack.ts';
import { prepareHeavy } from '../rules/damage.ts';
import { ARMOUR_DIE, isHeavy, type Power } from '../rules/gear.ts';
import { leadershipOf, moraleCheck } from '../rules/nerves.ts';
import { successesOf } from '../rules/task.ts';
import type { VehicleCasualty, Wreckage } from '../rules/vehicle.ts';
import { type Onslaught, takeWounds } from './casualties.ts';
import { constitutionOf, type QualitySheet, type Trooper } from './sheet.ts';

type Reading = 'botch' | 'miss' | Wreckage;

export function readWreck({ result, wreckage }: VehicleCasualty): Reading {
  if (result === 'botch') return 'botch';
  return result === 'fail' ? 'miss' : wreckage;
}

export const WRECKS: Legend<Reading> = {
  botch: { label: 'Jam', tone: 'stopped' },
  miss: { label: 'Miss', tone: 'neutral' },
  holds: { label: 'Armour holds', tone: 'suppression' },
  disabled: { label: 'Disabled', tone: 'severe' },
  destroyed: { label: 'Destroyed', tone: 'mortal' },
};

export function wreckOutcomes(target: Trooper, odds: Odds<VehicleCasualty>): Outcome[] {
  // An estimate, not a rule: a vehicle in action is worth about a soldier, and puts its crew at risk.
  const worth = (crewShare: number): number =>
    (isActive(target) ? 1 : 0.5) + crewShare * target.crew.length;
  const legend = weighed(WRECKS, {
    disabled: { harm: worth(0.3) },
    destroyed: { harm: worth(0.45) },
  });
  return outcomesOf(odds, legend, readWreck);
}

/** The nearest free square that can be walked to from a wreck, or failing that any at all. */
function bailOutSquare(field: Field<unknown>, wreck: Square): Square {
  const { board } = field;
  const far = distancesTo(board, [wreck]);
  const free = allSquares(board).filter(
    (at) => canStandOn(board, at) && !same(at, wreck) && !occupantOf(field, at),
  );
  return (
    free.sort((a, b) => far(a) - far(b) || distance(a, wreck) - distance(b, wreck))[0] ?? wreck
  );
}

/** One of the crew takes the wreck's hit, and then tests his nerve as a crewman (Q29, A14). */
function shakeCrewman(
  referee: Referee<QualitySheet>,
  id: SoldierId,
  kind: VehicleKind,
  hit: { size: number; multiplier: number },
): void {
  const hand = referee.soldier(id);
  if (!isFighting(hand)) return;
  const harm = prepareHeavy(hit.size, ARMOUR_DIE[hand.character.armour], hit.multiplier);
  const input = { fire: null, harm, victim: constitutionOf(hand) };
  takeWounds(
    referee,
    id,
    referee.roll(assault, input, { soldier: id, purpose: 'is caught in the wreck' }),
  );
  breachSuit(referee, id);
  if (!isFighting(referee.soldier(id))) return;
  const resolve = { ...resolveOf(hand, 1), leadership: leadershipOf(hand.character, kind) };
  if (
    referee.roll(moraleCheck, resolve, { soldier: id, purpose: 'has lost his vehicle' }) === 'fail'
  )
    loseMorale(referee, id);
}

/** The crew are thrown out, and the wreck is a crate (Q29, Q30). */
function wreck(
  referee: Referee<QualitySheet>,
  target: Trooper,
  isDestroyed: boolean,
  size: number,
): void {
  const { id, at, crew, character } = target;
  takeOut(referee, id, {
    status: isDestroyed ? 'dead' : 'down',
    text: isDestroyed ? 'is destroyed' : 'is disabled',
    rule: 'Q28',
  });
  for (const hand of crew) {
    referee.emit({
      type: 'disembarked',
      soldier: hand.id,
      vehicle: id,
      to: bailOutSquare(referee.battle(), at),
    });
    // The wreck's own test is his one for the round, whichever crewmates fall first (Q23, A14).
    changeNerves(referee, hand.id, { testedInRound: referee.battle().round });
  }
  const { board } = referee.battle();
  if (terrainAt(board, at) !== 'space')
    referee.emit({ type: 'terrainChanged', at, terrain: 'crate' });
  for (const hand of crew) {
    if (character.vehicle)
      shakeCrewman(referee, hand.id, character.vehicle.kind, {
        size,
        multiplier: isDestroyed ? 2 : 1,
      });
  }
}

export function strikeVehicle(
  referee: Referee<QualitySheet>,
  attack: Pick<Onslaught, 'attacker' | 'target' | 'cover'> & {
    readonly odds: Odds<VehicleCasualty>;
    readonly power: Power;
  },
  casualty: VehicleCasualty,
): void {
  const { attacker, target, cover, odds, power } = attack;
  const hits = ({ result }: VehicleCasualty): boolean => successesOf(result) > 0;
  const impact = casualty.wreckage !== 'holds' ? 'wound' : hits(casualty) ? 'armour' : 'miss';
  const report = {
    impact,
    cover,
    hitChance: chanceThat(odds, hits),
    outcome: readWreck(casualty),
  } as const;
  land(referee, { soldier: target.id, attacker: attacker.id, ...report }, () => {
    if (impact === 'wound')
      wreck(referee, target, casualty.wreckage === 'destroyed', isHeavy(power) ? power.size : 1);
  });
}
