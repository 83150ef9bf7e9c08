import { otherSide, type PerSide } from '../../../battle/state.ts';
import { clamp } from '../../../numbers/range.ts';
import { SYSTEMS, type System } from '../../../rulesets/quality/rules/ship-damage.ts';
import {
  MISSILE_ROUNDS,
  MISSILE_SPEED,
  SALVO_REACH,
  TORPEDO_BAND,
} from '../../../rulesets/quality/rules/ship-ranges.ts';
import { BURNS } from '../helm.ts';
import { type Duel, marginOf, perSide, type Ship } from '../state.ts';
import { type Arsenal, arsenalOf } from './arsenal.ts';

interface Flight {
  readonly place: number;
  readonly fuel: number;
  /** The launched missiles that it stands for, wild ones included. */
  readonly size: number;
}

/** A ship in a projection. It changes in place, since one decision runs thousands of rounds. */
export interface Model {
  readonly ship: Ship;
  readonly arsenal: Arsenal;
  /** The rounds until each system works. */
  readonly wait: Readonly<Record<System, number>>;
  readonly margin: number;
  place: number;
  /** Its last move toward the enemy. */
  advance: number;
  /** The share of its margin that it has lost. */
  lost: number;
  torpedoes: number;
  missiles: number;
  salvos: number;
  flights: readonly Flight[];
}

/** How long a failed system is taken to stay so. */
export const REPAIR_ROUNDS = 2;

export function modelsOf({ ships, missiles }: Duel): PerSide<Model> {
  return perSide((side) => {
    const ship = ships[side];
    const arsenal = arsenalOf(ship.sheet, ships[otherSide(side)].sheet);
    const waits = SYSTEMS.map((system) => [
      system,
      ship.failed.includes(system) ? REPAIR_ROUNDS : 0,
    ]);
    return {
      ship,
      arsenal,
      wait: Object.fromEntries(waits) as Model['wait'],
      margin: marginOf(ship),
      place: ship.place,
      advance: BURNS[ship.burn].share * ship.sheet.thrust,
      lost: 0,
      ...ship.stocks,
      flights: missiles
        .filter((each) => each.side === side)
        .map(({ place, fuel }) => ({ place, fuel, size: 1 / arsenal.guided })),
    };
  });
}

/** Written out, since copies made by spreading are several times slower to run on. */
export function copyOf(model: Model): Model {
  const {
    ship,
    arsenal,
    wait,
    margin,
    place,
    advance,
    lost,
    torpedoes,
    missiles,
    salvos,
    flights,
  } = model;
  return {
    ship,
    arsenal,
    wait,
    margin,
    place,
    advance,
    lost,
    torpedoes,
    missiles,
    salvos,
    flights,
  };
}

/** The move toward the enemy that best keeps a range, if the enemy moves as it last did. */
export function steer(own: Model, enemy: Model, wanted: number, step: number): number {
  if (step < own.wait.drive) return 0;
  const half = own.ship.sheet.thrust / 2;
  const range = Math.abs(own.place - enemy.place) - enemy.advance;
  const halves = clamp(Math.ceil((range - wanted) / half), -2, 2);
  const keepsBowOn = own.salvos > 0 && wanted <= SALVO_REACH;
  return half * (keepsBowOn ? Math.max(0, halves) : halves);
}

/** Launches so many missiles, flies them all for a round, and gives how many arrive. */
export function flyMissiles(own: Model, target: number, launched: number): number {
  if (launched === 0 && own.flights.length === 0) return 0;
  own.missiles -= launched;
  const fresh = launched > 0 ? [{ place: own.place, fuel: MISSILE_ROUNDS, size: launched }] : [];
  const flights: Flight[] = [];
  let arriving = 0;
  for (const { place, fuel, size } of [...own.flights, ...fresh]) {
    const gap = target - place;
    if (Math.abs(gap) <= MISSILE_SPEED) arriving += size;
    else if (fuel > 1)
      flights.push({ place: place + Math.sign(gap) * MISSILE_SPEED, fuel: fuel - 1, size });
  }
  own.flights = flights;
  return arriving;
}

function beamDamage(own: Model, enemy: Model, range: number, step: number): number {
  if (step < own.wait.beam) return 0;
  return (step >= enemy.wait.screen ? own.arsenal.beam : own.arsenal.beamUnscreened)[range] ?? 0;
}

/** The rules of thumb for ordnance: the ranges within which it is spent. */
const TORPEDOES_WITHIN = 3 * TORPEDO_BAND;
const MISSILES_WITHIN = 2 * MISSILE_SPEED;

function torpedoDamage(own: Model, range: number, step: number): number {
  if (own.advance < 0 || step < own.wait.torpedoes || range > TORPEDOES_WITHIN) return 0;
  const launched = Math.min(own.torpedoes, own.ship.sheet.mounts.torpedoes);
  own.torpedoes -= launched;
  return launched * (own.arsenal.torpedo[range] ?? 0);
}

function waveDamage(own: Model, enemy: Model, range: number, step: number): number {
  const hasSalvo = own.salvos > 0 && own.advance >= 0 && step >= own.wait.salvos;
  const salvos = hasSalvo && range <= SALVO_REACH ? 1 : 0;
  own.salvos -= salvos;
  const racks =
    step >= own.wait.missiles && range <= MISSILES_WITHIN ? own.ship.sheet.mounts.missiles : 0;
  const arriving = flyMissiles(own, enemy.place, Math.min(own.missiles, racks));
  if (arriving + salvos === 0) return 0;
  const { defence, beam } = enemy.ship.sheet;
  const dice = step >= enemy.wait.defence ? defence : 0;
  const unguarded = own.arsenal.wave(arriving, salvos, dice);
  if (step < enemy.wait.beam) return unguarded;
  // A guard costs the enemy its shot, which is counted here as damage to it.
  const forgone = (beamDamage(enemy, own, range, step) * enemy.margin) / own.margin;
  return Math.min(unguarded, own.arsenal.wave(arriving, salvos, dice + beam) + forgone);
}

/** The share of its fire that failing systems have cost a ship by the time that it is beaten. */
const WEAR = 0.3;

/** Fires for a round, and gives the share of the enemy's margin that this takes. */
export function fire(own: Model, enemy: Model, range: number, step: number): number {
  const damage =
    beamDamage(own, enemy, range, step) +
    torpedoDamage(own, range, step) +
    waveDamage(own, enemy, range, step);
  return (damage / enemy.margin) * (1 - WEAR * Math.min(1, own.lost));
}
