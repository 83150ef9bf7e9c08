import type { Plan, Situation } from '../../battle/action.ts';
import { slideOf } from '../../battle/flight.ts';
import { isPowered } from '../../battle/mobility.ts';
import { exitFor } from '../../battle/objectives.ts';
import { makesOut } from '../../battle/seeing.ts';
import { findSoldier, isFighting, revised, type Soldier, squadOf } from '../../battle/state.ts';
import { isChoking } from '../../battle/vacuum.ts';
import type { View } from '../../battle/view.ts';
import { hasFooting, isHandhold } from '../../grid/board.ts';
import { isBesideCover, lineOfFire } from '../../grid/cover.ts';
import { squaresOf } from '../../grid/route.ts';
import { includes, type Square, stepsBetween } from '../../grid/square.ts';
import type { Entry } from '../reasons.ts';
import type { Contact, Reading } from './reading.ts';
import { stakeIn, WEIGHTS, weightOf } from './weights.ts';

const LOST = -2;

/** Of the squares that an enemy could move to, one that flanks him, or else one with a line. */
function firingSquare(
  view: View,
  options: readonly Square[],
  soldier: Soldier,
): Square | undefined {
  let covered: Square | undefined;
  for (const at of options) {
    const line = lineOfFire(view.board, { at, pinned: false }, soldier);
    if (line?.shelter === null) return at;
    if (line) covered ??= at;
  }
  return covered;
}

/** The worst that one enemy could do to him next: from where he is, or by moving to a flank. */
function threatFrom(
  { ruleset }: Reading,
  view: View,
  { enemy, certainty, tempo, options, charges, distraction }: Contact,
  soldier: Soldier,
): number {
  const line = lineOfFire(view.board, enemy, soldier);
  const heed = certainty * tempo * (makesOut(view.board, enemy, soldier) ? 1 : WEIGHTS.unseen);
  const direct = line ? weightOf(ruleset.threat(view, enemy, soldier)) : 0;
  if (enemy.pinned) return direct * heed * WEIGHTS.pinnedThreat;
  const from = (at: Square | undefined): number =>
    at ? weightOf(ruleset.threat(view, revised(enemy, { at }), soldier)) : 0;
  const flanking = Math.max(
    line?.shelter === null ? 0 : from(firingSquare(view, options, soldier)),
    from(charges.find((at) => stepsBetween(at, soldier.at) === 1)),
  );
  const worst = direct + WEIGHTS.flankThreat * Math.max(0, flanking - direct);
  // He has one shot a turn, so a second target adds little to what he can already do.
  return heed * (worst - (1 - WEIGHTS.secondTarget) * Math.min(worst, distraction));
}

export function dangerTo(reading: Reading, view: View, soldier: Soldier): number {
  const threats: number[] = [];
  for (const contact of reading.contacts) {
    const threat = threatFrom(reading, view, contact, soldier);
    if (threat > 0) threats.push(threat);
  }
  if (threats.length > 1) threats.sort((a, b) => b - a);
  return threats.reduce((sum, threat, rank) => sum + threat * WEIGHTS.crossfire ** rank, 0);
}

/** The best shot that he would have from where he is. */
export function promiseOf(
  { ruleset, contacts, promises }: Reading,
  view: View,
  soldier: Soldier,
): number {
  return promises(view.board, soldier, () =>
    contacts.reduce(
      (best, { enemy, certainty }) =>
        Math.max(best, certainty * weightOf(ruleset.threat(view, soldier, enemy))),
      0,
    ),
  );
}

/** What his momentum is worth: where it takes him next turn, and how that may end. */
function driftWorth({ ruleset, errand }: Reading, view: View, soldier: Soldier): number {
  const slide = slideOf(view, soldier);
  if (!slide) return (isPowered(soldier) ? -0.3 : -2) * WEIGHTS.floating;
  const canGrab = slide.steps.some((square) => isHandhold(view.board, square));
  if (slide.end === 'adrift') return canGrab ? LOST / 4 : LOST;
  const onward = slide.end === 'floating' ? slideOf(view, { ...soldier, at: slide.landing }) : null;
  const isLeaving = onward?.end === 'adrift' && !canGrab;
  const gain = (errand.worthOf(slide.landing) - errand.worthOf(soldier.at)) / 2;
  const stranded = slide.end === 'floating' && !canGrab ? 2 : 1;
  return (
    gain -
    stranded * WEIGHTS.floating -
    (ruleset.isCrash(slide) ? WEIGHTS.relief : 0) +
    (isLeaving ? LOST / 8 : 0)
  );
}

/** What it is worth to end a turn as, and where, a soldier is. */
export function positionWorth(reading: Reading, view: View, soldier: Soldier): number {
  return reading.worths(view.board, soldier, () =>
    positionEntries(reading, view, soldier).reduce((sum, { worth }) => sum + worth, 0),
  );
}

export function positionEntries(reading: Reading, view: View, soldier: Soldier): Entry[] {
  const errand = (at: Square): Entry => ({ topic: 'errand', worth: reading.errand.worthOf(at) });
  if (soldier.status === 'aboard') return [errand(soldier.at)];
  if (!isFighting(soldier))
    return [
      { topic: 'drift', worth: LOST },
      errand(findSoldier(view, soldier.id)?.at ?? soldier.at),
    ];
  if (exitFor(view.mission, soldier)) return [errand(soldier.at)];
  const { board } = view;
  const neighbours = squadOf(view, soldier.side).filter(
    ({ id, at }) => id !== soldier.id && stepsBetween(at, soldier.at) <= 1,
  );
  const danger = WEIGHTS.caution * stakeIn(view, soldier.id) * dangerTo(reading, view, soldier);
  return [
    errand(soldier.at),
    { topic: 'promise', worth: WEIGHTS.promise * promiseOf(reading, view, soldier) },
    { topic: 'danger', worth: -danger },
    {
      topic: 'drift',
      worth: hasFooting(board, soldier.at) ? 0 : driftWorth(reading, view, soldier),
    },
    { topic: 'cover', worth: isBesideCover(board, soldier.at) ? WEIGHTS.besideCover : 0 },
    { topic: 'air', worth: isChoking(board, soldier) ? -WEIGHTS.choking : 0 },
    { topic: 'squad', worth: -WEIGHTS.crowding * neighbours.length },
  ];
}

/** The fire that a route would draw from the enemy watches that his side knows of. */
export function tollOf(
  { ruleset, contacts }: Reading,
  { view, soldier }: Situation,
  { route }: Plan,
): number {
  if (!route) return 0;
  return view.watches.reduce((toll, { owner, squares, attacked }) => {
    const gunner = contacts.find(({ enemy }) => enemy.id === owner)?.enemy;
    const at =
      gunner &&
      !attacked.includes(soldier.id) &&
      squaresOf(route).find((square) => includes(squares, square));
    return gunner && at ? toll + weightOf(ruleset.threat(view, gunner, { ...soldier, at })) : toll;
  }, 0);
}

/** Whether he does better to let his slide run its course than to grab on the way. */
export function prefersCoasting(
  { ruleset, errand }: Reading,
  view: View,
  soldier: Soldier,
): boolean {
  const slide = slideOf(view, soldier);
  const first = slide?.steps.find((square) => isHandhold(view.board, square));
  if (!slide || !first || ruleset.isCrash(slide) || !isHandhold(view.board, slide.landing))
    return false;
  return errand.worthOf(slide.landing) > errand.worthOf(first);
}
