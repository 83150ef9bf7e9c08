import type { Situation } from '../../battle/action.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { lookouts } from '../../battle/seeing.ts';
import { infantryOf, isFighting, isVehicle, revised, type Soldier } from '../../battle/state.ts';
import type { RosterEntry } from '../../battle/view.ts';
import { findKnown } from '../../battle/view.ts';
import { allSquares, canEnter, hasFooting } from '../../grid/board.ts';
import { distancesTo } from '../../grid/distances.ts';
import { fieldOfView } from '../../grid/sight.ts';
import { distance, type Square, STILL } from '../../grid/square.ts';
import { postsOf } from '../posts.ts';
import { bestOf } from '../ranking.ts';

const MOST_GUESSES = 2;
/** The least distance between two guesses, in squares, so that they stand for different ways in. */
const APART = 5;
/** Above 1, so that of the squares beyond the objective the nearest to it is the likeliest. */
const DRAW_OF_OBJECTIVE = 1.2;

/** The squares that a soldier's side cannot see, and where somebody could be waiting. */
export function hidingPlaces({ view, soldier }: Situation): Square[] {
  const { board } = view;
  const inSight = fieldOfView(board, lookouts(view, soldier.side));
  const here = distancesTo(board, [soldier.at]);
  return allSquares(board).filter(
    (at, index) =>
      !inSight[index] && canEnter(board, at) && hasFooting(board, at) && Number.isFinite(here(at)),
  );
}

/** The enemies still fighting whom his side has never seen or heard. */
export function unmetEnemies({ view, soldier }: Situation): RosterEntry[] {
  return view.roster.filter(
    (entry) => entry.side !== soldier.side && isFighting(entry) && !findKnown(view, entry.id),
  );
}

/** One of them on a square, supposed to be armed as he or a comrade on foot is. */
export function standIn(
  ruleset: Ruleset,
  { view, soldier }: Situation,
  { id, side }: RosterEntry,
  at: Square,
): Soldier {
  const model = (isVehicle(soldier) && infantryOf(view, soldier.side)[0]) || soldier;
  const sheet = ruleset.sheetFor(model.character, view.options);
  const fresh = { velocity: STILL, pinned: false, lit: false, flashed: false };
  return revised(model, { id, side, at, sheet, ...fresh });
}

/** Stand-ins for a few of them: out of sight, far from where his side came in and near the objective. */
export function guessEnemies(ruleset: Ruleset, situation: Situation): Soldier[] {
  const { view, soldier } = situation;
  const unseen = unmetEnemies(situation);
  if (unseen.length === 0) return [];
  const posts = view.mission.objectives.flatMap((objective) => postsOf(view.board, objective));
  const fromGoal = distancesTo(view.board, posts.length > 0 ? posts : [soldier.at]);
  const fromHome = distancesTo(view.board, view.deployment);
  const places = hidingPlaces(situation);
  const guesses: Soldier[] = [];
  for (const entry of unseen.slice(0, MOST_GUESSES)) {
    const at = bestOf(
      places.filter((place) => guesses.every((guess) => distance(guess.at, place) >= APART)),
      (place) => fromHome(place) - DRAW_OF_OBJECTIVE * fromGoal(place),
    );
    if (at) guesses.push(standIn(ruleset, situation, entry, at));
  }
  return guesses;
}
