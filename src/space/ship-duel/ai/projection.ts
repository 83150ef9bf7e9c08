import { otherSide, type PerSide, type Side } from '../../../battle/state.ts';
import type { System } from '../../../rulesets/quality/rules/ship-damage.ts';
import {
  MISSILE_SPEED,
  SALVO_REACH,
  TORPEDO_BAND,
} from '../../../rulesets/quality/rules/ship-ranges.ts';
import { BURNS, withinLane } from '../helm.ts';
import { type Duel, marginOf, perSide, type Ship, towardEnemy } from '../state.ts';
import { type Arsenal, arsenalOf } from './arsenal.ts';

export const T = {
  torp: 3,
  launch: 36,
  decay: 0.3,
  steep: 1,
  guard: 0.5,
  kill: 0.3,
  eager: 0.01,
  keep: 0.9,
  back: 2,
  clock: -0.5,
  haste: 0.92,
};

/** A duel to be projected, from the start of a round. Damage and stores need not be whole. */
export interface Outlook {
  readonly duel: Duel;
  readonly arsenals: PerSide<Arsenal>;
  /** The rounds until each ship's failed systems work again. */
  readonly waits: PerSide<Readonly<Partial<Record<System, number>>>>;
}

export function outlookOf(duel: Duel): Outlook {
  const { ships } = duel;
  return {
    duel,
    arsenals: perSide((side) => arsenalOf(ships[side].sheet, ships[otherSide(side)].sheet)),
    waits: perSide((side) =>
      Object.fromEntries(ships[side].failed.map((system) => [system, T.back])),
    ),
  };
}

/** A ship in a projection, which changes in place since one decision runs thousands of rounds. */
export interface Model {
  readonly ship: Ship;
  readonly arsenal: Arsenal;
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
  /** Its waves in flight: where each is, its rounds left, and the launched missiles it stands for. */
  flights: readonly { readonly place: number; readonly fuel: number; readonly size: number }[];
}

const NO_WAIT: Model['wait'] = {
  drive: 0,
  screen: 0,
  beam: 0,
  torpedoes: 0,
  missiles: 0,
  salvos: 0,
  defence: 0,
};

export function modelsOf({ duel, arsenals, waits }: Outlook): PerSide<Model> {
  return perSide((side) => {
    const [ship, arsenal] = [duel.ships[side], arsenals[side]];
    const size = 1 / Math.max(arsenal.guided, 0.25);
    return {
      ship,
      arsenal,
      wait: { ...NO_WAIT, ...waits[side] },
      margin: marginOf(ship),
      place: ship.place,
      advance: BURNS[ship.burn].share * ship.sheet.thrust,
      lost: 0,
      torpedoes: ship.stocks.torpedoes,
      missiles: ship.stocks.missiles,
      salvos: ship.stocks.salvos,
      flights: duel.missiles
        .filter((each) => each.side === side)
        .map(({ place, fuel }) => ({ place, fuel, size })),
    };
  });
}

/** The move toward the enemy that best keeps a range, if the enemy moves as it last did. */
function steer(own: Model, enemy: Model, wanted: number, step: number): number {
  if (step < own.wait.drive) return 0;
  const half = own.ship.sheet.thrust / 2;
  const range = Math.abs(own.place - enemy.place) - enemy.advance;
  const halves = Math.max(-2, Math.min(2, Math.ceil((range - wanted) / half)));
  const keepsBowOn = own.salvos > 0 && wanted <= SALVO_REACH;
  return half * (keepsBowOn ? Math.max(0, halves) : halves);
}

/** Spends a ship's ordnance by rule of thumb, and gives the mean damage of all of it that lands. */
function ordnance(own: Model, enemy: Model, range: number, step: number): number {
  const { mounts } = own.ship.sheet;
  const isBowOn = own.advance >= 0;
  const tubes =
    isBowOn && step >= own.wait.torpedoes && range <= T.torp * TORPEDO_BAND
      ? Math.min(own.torpedoes, mounts.torpedoes)
      : 0;
  const salvos =
    isBowOn && step >= own.wait.salvos && range <= SALVO_REACH ? Math.min(own.salvos, 1) : 0;
  const size =
    step >= own.wait.missiles && range <= T.launch ? Math.min(own.missiles, mounts.missiles) : 0;
  own.torpedoes -= tubes;
  own.salvos -= salvos;
  own.missiles -= size;
  let arriving = 0;
  if (size > 0 || own.flights.length > 0) {
    const flights = [];
    for (const flight of size > 0
      ? [...own.flights, { place: own.place, fuel: 3, size }]
      : own.flights) {
      const gap = enemy.place - flight.place;
      if (Math.abs(gap) <= MISSILE_SPEED) arriving += flight.size;
      else if (flight.fuel > 1)
        flights.push({
          place: flight.place + Math.sign(gap) * MISSILE_SPEED,
          fuel: flight.fuel - 1,
          size: flight.size,
        });
    }
    own.flights = flights;
  }
  const torpedoes = tubes * (own.arsenal.torpedo[range] ?? 0);
  if (arriving + salvos === 0) return torpedoes;
  const { defence, beam } = enemy.ship.sheet;
  const dice = step >= enemy.wait.defence ? defence : 0;
  const open = own.arsenal.wave(arriving, salvos, dice);
  if (step < enemy.wait.beam) return torpedoes + open;
  // A guard costs the enemy its shot, which is counted here as damage to it.
  const forgone = (beamDamage(enemy, own, range, step) * enemy.margin) / own.margin;
  return torpedoes + Math.min(open, own.arsenal.wave(arriving, salvos, dice + beam) + forgone);
}

function beamDamage(own: Model, enemy: Model, range: number, step: number): number {
  if (step < own.wait.beam) return 0;
  return (step >= enemy.wait.screen ? own.arsenal.beam : own.arsenal.beamUnscreened)[range] ?? 0;
}

/** The chance that a ship fights on, when mean damage has come to a share of its margin. */
function survival(lost: number): number {
  const squared = lost * lost;
  return 1 / (1 + (T.steep ? squared * lost : squared * squared));
}

function fire(own: Model, enemy: Model, range: number, step: number): number {
  const damage = beamDamage(own, enemy, range, step) + ordnance(own, enemy, range, step);
  return (damage / enemy.margin) * (1 - T.decay * Math.min(1, own.lost));
}

/** Written out, since copies made by spreading are several times slower to run on. */
function copyOf(model: Model): Model {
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

const SETTLED = 0.06;

/**
 * Plays a duel out by mean damage, with each ship steering for one range, and gives the first
 * ship's chance of winning less the second's. `opening` fixes the first round's moves.
 */
export function project(
  duel: Duel,
  side: Side,
  start: PerSide<Model>,
  wanted: PerSide<number>,
  opening?: PerSide<number>,
): number {
  const first = copyOf(start[side]);
  const second = copyOf(start[otherSide(side)]);
  let bearing = towardEnemy(duel, side);
  let lead = T.clock;
  let weight = 1;
  let [firstAlive, secondAlive] = [1, 1];
  for (
    let step = 0;
    duel.round + step <= duel.roundLimit && firstAlive * secondAlive > SETTLED;
    step++
  ) {
    const moves = step === 0 && opening ? opening : null;
    const firstTo = withinLane(
      duel,
      first.place + bearing * (moves ? moves[side] : steer(first, second, wanted[side], step)),
    );
    const secondTo = withinLane(
      duel,
      second.place -
        bearing *
          (moves ? moves[otherSide(side)] : steer(second, first, wanted[otherSide(side)], step)),
    );
    first.advance = (firstTo - first.place) * bearing;
    second.advance = (second.place - secondTo) * bearing;
    first.place = firstTo;
    second.place = secondTo;
    bearing = Math.sign(secondTo - firstTo) || bearing;
    const range = Math.abs(secondTo - firstTo);
    const dealt = fire(first, second, range, step);
    first.lost += fire(second, first, range, step);
    second.lost += dealt;
    const firstNow = survival(first.lost);
    const secondNow = survival(second.lost);
    lead +=
      weight *
      ((secondAlive - secondNow) * firstNow -
        (firstAlive - firstNow) * secondNow -
        T.clock * (firstAlive * secondAlive - firstNow * secondNow));
    weight *= T.haste;
    firstAlive = firstNow;
    secondAlive = secondNow;
  }
  return lead;
}

/** Each range that a side may steer for against each that its enemy may, from that side's view. */
export function projections(
  outlook: Outlook,
  side: Side,
  ranges: readonly number[],
  opening?: PerSide<number>,
): number[][] {
  const start = modelsOf(outlook);
  return ranges.map((own) =>
    ranges.map((enemy) =>
      project(outlook.duel, side, start, side === 0 ? [own, enemy] : [enemy, own], opening),
    ),
  );
}
