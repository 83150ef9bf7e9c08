import { otherSide, type PerSide, type Side } from '../../../battle/state.ts';
import type { Payoffs } from '../../payoffs.ts';
import { withinLane } from '../helm.ts';
import type { Sheet } from '../ships.ts';
import { type Duel, towardEnemy } from '../state.ts';
import { copyOf, fire, type Model, steer } from './model.ts';

/** A duel as one side means to project it, from the start of a round. */
export interface Outlook {
  readonly duel: Duel;
  readonly side: Side;
  readonly models: PerSide<Model>;
}

/** One figure for the side whose outlook it is, and one for its enemy. */
export type Pair = readonly [own: number, enemy: number];

/** What running out of time is worth, where a win is 1 and a loss -1. It keeps a captain from hiding. */
const STALEMATE = -0.5;
/** What a result is worth for coming one round later. */
const PATIENCE = 0.985;
/** A projection stops once both ships are this unlikely to be fighting still. */
const SETTLED = 0.06;

/** The chance that a ship fights on, when mean damage has come to a share of its margin. */
function survival(lost: number): number {
  return 1 / (1 + lost * lost * lost);
}

/**
 * Plays a duel out by mean damage, with each ship steering for one range, and gives the chance of
 * winning less that of losing. `opening` fixes the first round's moves.
 */
export function project({ duel, side, models }: Outlook, wanted: Pair, opening?: Pair): number {
  const own = copyOf(models[side]);
  const enemy = copyOf(models[otherSide(side)]);
  const rounds = duel.roundLimit - duel.round;
  let bearing = towardEnemy(duel, side);
  let worth = STALEMATE;
  let weight = 1;
  let ownAlive = 1;
  let enemyAlive = 1;
  for (let step = 0; step <= rounds && ownAlive * enemyAlive > SETTLED; step++) {
    const moves = step === 0 ? opening : undefined;
    const ownTo = withinLane(
      duel,
      own.place + bearing * (moves?.[0] ?? steer(own, enemy, wanted[0], step)),
    );
    const enemyTo = withinLane(
      duel,
      enemy.place - bearing * (moves?.[1] ?? steer(enemy, own, wanted[1], step)),
    );
    own.advance = (ownTo - own.place) * bearing;
    enemy.advance = (enemy.place - enemyTo) * bearing;
    own.place = ownTo;
    enemy.place = enemyTo;
    bearing = Math.sign(enemyTo - ownTo) || bearing;
    const range = Math.abs(enemyTo - ownTo);
    const dealt = fire(own, enemy, range, step);
    own.lost += fire(enemy, own, range, step);
    enemy.lost += dealt;
    const ownNow = survival(own.lost);
    const enemyNow = survival(enemy.lost);
    const lead = (enemyAlive - enemyNow) * ownNow - (ownAlive - ownNow) * enemyNow;
    worth += weight * (lead - STALEMATE * (ownAlive * enemyAlive - ownNow * enemyNow));
    weight *= PATIENCE;
    ownAlive = ownNow;
    enemyAlive = enemyNow;
  }
  return worth;
}

/** How a level thinks. */
export interface Doctrine {
  /** The ranges that it imagines a ship steering for. */
  rangesFor(sheet: Sheet): readonly number[];
  /** How far it trusts that the enemy will not steer for the best of them. */
  readonly hope: number;
  /** Its lean toward closing while its beam is out of reach, or two ships could wait for ever. */
  readonly eagerness: number;
}

/** Each range that a side may steer for against each that its enemy may. */
export function projections(outlook: Outlook, { rangesFor }: Doctrine, opening?: Pair): Payoffs {
  const { duel, side } = outlook;
  const replies = rangesFor(duel.ships[otherSide(side)].sheet);
  return rangesFor(duel.ships[side].sheet).map((own) =>
    replies.map((enemy) => project(outlook, [own, enemy], opening)),
  );
}
