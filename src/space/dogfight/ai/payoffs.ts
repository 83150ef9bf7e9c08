import { meanOf } from '../../../dice/odds.ts';
import { targetOf } from '../../../rulesets/2d6/rules/check.ts';
import { aimCheck, CLEAN } from '../checks.ts';
import type { Position } from '../events.ts';
import { exchangeOdds, type Hopes } from '../odds.ts';
import { flightsOf } from '../orders.ts';
import type { Rack } from '../sheet.ts';
import {
  type Craft,
  type Dogfight,
  enemiesOf,
  isFlying,
  isStation,
  mayAttack,
  under,
} from '../state.ts';
import { STANCE_IDS } from '../tables.ts';
import { readyRacks } from '../weapons.ts';
import { appraise, POINTS, pointOf } from './worth.ts';

/** In points of hull: a round of lock toward a missile that is not yet ready. */
const LOCKING = 2.5;

/** Harm done counts a little more than harm taken, so that a pilot forces the fight. */
const KEENNESS = 1.15;

const PLAIN = { speed: 'cruise', burns: false, stance: 'normal' } as const;

/** The craft under each set of orders that is worth weighing. A burn is only tried flat out. */
function candidatesOf(craft: Craft): Craft[] {
  return flightsOf(craft)
    .filter(({ speed, burns }) => !burns || speed === 'fast')
    .flatMap((flight) => STANCE_IDS.map((stance) => under(craft, { ...flight, stance })));
}

/** The worth of his best missile from firing position, and without it. */
interface Missiles {
  readonly placed: number;
  readonly loose: number;
}

type Gain = (own: Craft, foe: Craft, mine: Hopes, his: Hopes) => number;

/** What a round brings one craft against another, for any orders that the two may have. */
function gainOf(view: Dogfight, craft: Craft, target: Craft): Gain {
  const appraisal = appraise(view, craft, target);
  const { store } = appraisal;
  const lock = (craft.locks[target.id] ?? 0) + 1;
  const racks = readyRacks(craft, lock);
  const isLocking = readyRacks(craft, lock + 1).length > racks.length;
  const tail = isStation(target) ? 0 : store * (POINTS.tail + (isLocking ? LOCKING : 0));
  const mending = craft.faults.length + craft.jammed.length > 0 ? POINTS.fault * store : 0;
  // A guided missile's worth turns on its target's orders, and an unguided one's on the pilot's aim.
  const [guided, unguided] = [new Map<Craft, Missiles>(), new Map<number, Missiles>()];
  const missilesOf = (own: Craft, foe: Craft, isGuided: boolean): Missiles => {
    const kind = racks.filter(({ number }) => (number !== null) === isGuided);
    const best = (some: readonly Rack[], position: Position | null): number =>
      Math.max(
        0,
        ...some.map((rack) => appraisal.missile({ craft: own, target: foe, rack, position })),
      );
    return {
      placed: best(kind, CLEAN),
      loose: best(
        kind.filter((rack) => rack.lock === 0),
        null,
      ),
    };
  };
  return (own, foe, mine, his) => {
    const anyway =
      his.position * appraisal.turret(own, foe) - (own.orders.burns ? POINTS.fuel * store : 0);
    if (!mayAttack(own)) return anyway + mending;
    const aim = targetOf(aimCheck(own, foe, CLEAN));
    const byGuidance = guided.get(foe) ?? missilesOf(own, foe, true);
    const byAim = unguided.get(aim) ?? missilesOf(own, foe, false);
    guided.set(foe, byGuidance);
    unguided.set(aim, byAim);
    const placed = Math.max(byGuidance.placed, isStation(foe) ? byAim.placed : 0);
    const loose = Math.max(byGuidance.loose, byAim.loose);
    const shot = meanOf(mine.wins, (pass) => Math.max(placed, appraisal.guns(aim - pass)) + tail);
    return anyway + mine.turn * shot + (1 - mine.position) * loose;
  };
}

/** The enemy that he stands to do most against, in plain flight. */
export function bestTarget(view: Dogfight, craft: Craft): Craft {
  const own = under(craft, PLAIN);
  const scored = enemiesOf(view, craft).map((enemy) => {
    const foe = under(enemy, own.orders);
    const flown = isStation(enemy) ? under(own, { speed: 'slow' }) : own;
    const [mine, his] = exchangeOdds(view, flown, foe);
    return { enemy, score: gainOf(view, craft, enemy)(flown, foe, mine, his) };
  });
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).enemy;
}

/** A duel is a race, which neither pilot gains by stalling. So their guns' plain trade is made to count as even. */
function exchangeRate(view: Dogfight, craft: Craft, foe: Craft): number {
  if (view.craft.filter(isFlying).length > 2) return 1;
  const bare = (each: Craft): Craft => ({
    ...under(each, PLAIN),
    missiles: [],
    faults: [],
    jammed: [],
  });
  const [own, other] = [bare(craft), bare(foe)];
  const [mine, his] = exchangeOdds(view, own, other);
  return Math.sqrt(
    gainOf(view, other, own)(other, own, his, mine) /
      gainOf(view, own, other)(own, other, mine, his),
  );
}

/** A round as a game of two players, in points of hull. */
export interface Contest {
  /** The pilot under each of his orders, and the enemy under each of his. */
  readonly rows: readonly Craft[];
  readonly columns: readonly Craft[];
  readonly matrix: readonly (readonly number[])[];
}

/** A raider on a still target plays against its guard, if it has one. */
export function contestOf(view: Dogfight, craft: Craft, target: Craft): Contest {
  const guard = enemiesOf(view, craft).find((each) => !isStation(each));
  const foe = isStation(target) ? (guard ?? target) : target;
  const [rows, columns] = [candidatesOf(craft), isStation(foe) ? [foe] : candidatesOf(foe)];
  const [gain, loss, flak] = [
    gainOf(view, craft, target),
    gainOf(view, foe, craft),
    gainOf(view, target, craft),
  ];
  const unit = 1 / Math.sqrt(pointOf(view, target) * pointOf(view, craft));
  const rate = isStation(target) ? 1 : exchangeRate(view, craft, foe);
  const payoff = (own: Craft, other: Craft): number => {
    const [mine, his] = exchangeOdds(view, own, other);
    if (foe === target)
      return KEENNESS * gain(own, other, mine, his) * rate - loss(other, own, his, mine) / rate;
    // He makes his run unless the guard gets on his tail first.
    const [clear, none] = exchangeOdds(view, own, target);
    const run = { ...clear, turn: mine.turn, position: clear.position * mine.turn };
    const losses = loss(other, own, { ...his, turn: 1 }, none) + flak(target, own, none, run);
    return KEENNESS * gain(own, target, run, none) - losses;
  };
  return {
    rows,
    columns,
    matrix: rows.map((own) => columns.map((other) => unit * payoff(own, other))),
  };
}
