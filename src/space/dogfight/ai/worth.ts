import { meanOf, type Odds, oddsOf } from '../../../dice/odds.ts';
import { remembering } from '../../../memo/by-key.ts';
import { lasting } from '../../../memo/lasting.ts';
import { targetOf } from '../../../rulesets/2d6/rules/check.ts';
import { damageRoll } from '../../../rulesets/2d6/rules/damage.ts';
import { aimCheck, CLEAN, type Launch, turretCheck } from '../checks.ts';
import { type Attack, attacksOf } from '../decisions/attacks.ts';
import type { Position } from '../events.ts';
import { damagesIn } from '../forecasts/strikes.ts';
import { stuntChance, volleyOdds } from '../odds.ts';
import { damageOf, type Gun, type Rack } from '../sheet.ts';
import { type Craft, type Dogfight, isFlying, isStation, isStill } from '../state.ts';
import { SCORCH } from '../tables.ts';
import {
  barragesOf,
  evasionOf,
  type Fitted,
  flightOf,
  readyGuns,
  workingTurret,
} from '../weapons.ts';

/** In points of hull: what a kill adds, and what each thing is worth keeping while the fight is young. */
export const POINTS = {
  kill: 12,
  fault: 3,
  magazine: 0.9,
  decoy: 2,
  fuel: 0.6,
  tail: 0.7,
  round: 9,
} as const;

/** The share of its mean damage that a missile is worth on the rack. */
const KEPT = { unguided: 0.12, guided: 0.22, torpedo: 0.4 } as const;

/** With this much hull left on both craft, stores are worth their whole price. */
const LONG_FIGHT = 24;

/** In points of a still target's hull: what a raider, or a guard, is worth in each round to come. */
const STRIKE = { raider: 7, guard: 4 } as const;

const flights = lasting(remembering<Odds<number>>());

function missileDamage(launch: Launch, evades: boolean): Odds<number> {
  const { rule, input } = flightOf(launch, evades);
  const checks = 'missile' in input ? [input.missile, input.ecm] : [input.gunnery, input.dodge];
  const { dice, bonus } = launch.rack;
  const key = `${rule.id} ${dice} ${bonus} ${checks.map((each) => each && targetOf(each))}`;
  return flights(key, () => damagesIn(oddsOf(rule, input)));
}

/** The share of its side's strength that one point of a craft's hull is. */
export function pointOf(view: Dogfight, craft: Craft): number {
  const station = view.craft.find(isStation);
  if (!station) {
    const own = view.craft.filter((each) => each.side === craft.side && isFlying(each));
    return 1 / own.reduce((sum, { hull }) => sum + hull + POINTS.kill, 0);
  }
  const point = 1 / (station.hull + POINTS.kill);
  if (isStation(craft)) return point;
  const rounds = station.sheet.message - station.sent - 0.5;
  const role = craft.side === station.side ? 'guard' : 'raider';
  return (point * rounds * STRIKE[role]) / (craft.hull + POINTS.kill);
}

/** Weighs what one craft can do to another, as shares of the other side's strength. */
interface Appraisal {
  readonly point: number;
  /** One point's worth of stores, which count for less as the end nears. */
  readonly store: number;
  /** The best of his guns at an SN, less what they spend. */
  guns(number: number): number;
  harm(launch: Launch, evades: boolean): number;
  missile(launch: Launch): number;
  turret(craft: Craft, target: Craft): number;
  attack(position: Position | null, attack: Attack): number;
  best(position: Position): number;
}

export function appraise(view: Dogfight, craft: Craft, target: Craft): Appraisal {
  const point = pointOf(view, target);
  const store = point * Math.min(1, Math.min(craft.hull, target.hull) / LONG_FIGHT);
  const worths = new Map<Odds<number>, number>();
  const bests = new Map<number, number>();
  const volleys = [...readyGuns(craft).map((gun) => [gun]), ...barragesOf(craft)];
  const station = view.craft.find((each) => isStation(each) && each.side === target.side);

  function worth(odds: Odds<number>): number {
    const found =
      worths.get(odds) ??
      point * meanOf(odds, (dealt) => (dealt < target.hull ? dealt : target.hull + POINTS.kill));
    worths.set(odds, found);
    return found;
  }

  function volley(sets: readonly Fitted<Gun>[], number: number): number {
    let spent = 0;
    for (const { place, dice } of sets)
      spent += (POINTS.magazine * dice) / (craft.bursts[place] ?? Number.POSITIVE_INFINITY);
    return worth(volleyOdds(sets, number)) - spent * store;
  }

  function guns(number: number): number {
    const found = bests.get(number) ?? Math.max(0, ...volleys.map((each) => volley(each, number)));
    bests.set(number, found);
    return found;
  }

  function kept({ dice, bonus, number }: Rack): number {
    const isForStation = station && !isStill(target);
    const unguided = isForStation ? KEPT.torpedo : KEPT.unguided;
    return store * (3.5 * dice + bonus) * (number === null ? unguided : KEPT.guided);
  }

  const harm = (launch: Launch, evades: boolean): number => worth(missileDamage(launch, evades));

  function missile(launch: Launch): number {
    const evasion = evasionOf(launch);
    const price = evasion === 'dodge' ? POINTS.round * point : POINTS.decoy * store;
    const evaded = evasion ? harm(launch, true) + price : Number.POSITIVE_INFINITY;
    return Math.min(harm(launch, false), evaded) - kept(launch.rack);
  }

  function attack(position: Position | null, chosen: Attack): number {
    const held = position ?? CLEAN;
    const aim = (edge: Position['edge']): number =>
      targetOf(aimCheck(craft, target, { ...held, edge }));
    if (chosen.kind === 'missile') return missile({ craft, target, position, rack: chosen.rack });
    if ('guns' in chosen) return volley(chosen.guns, aim(held.edge));
    if (chosen.kind === 'hold') return 0;
    const works = stuntChance(craft, target, chosen.kind);
    return chosen.kind === 'close'
      ? works * guns(aim('close')) + (1 - works) * guns(aim('wide'))
      : works * (worth(oddsOf(damageRoll, damageOf(SCORCH))) + POINTS.fault * store);
  }

  return {
    point,
    store,
    guns,
    harm,
    missile,
    attack,
    turret(own, hunter) {
      const turret = workingTurret(own);
      return turret ? worth(volleyOdds([turret], targetOf(turretCheck(own, hunter)))) : 0;
    },
    best: (position) =>
      Math.max(
        ...attacksOf(craft, target, position).map((each) =>
          each.refusal ? 0 : attack(position, each),
        ),
      ),
  };
}
