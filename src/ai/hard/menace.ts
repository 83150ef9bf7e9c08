import { NO_EFFECT } from '../../battle/prospect.ts';
import { makesOut } from '../../battle/seeing.ts';
import { revised, type Soldier } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { lineOfFire } from '../../grid/cover.ts';
import type { Square } from '../../grid/square.ts';
import { WEIGHTS } from '../normal/weights.ts';
import { bestFiringSquare } from '../threats.ts';
import type { Foe } from './foes.ts';
import type { Survey } from './survey.ts';

/** The share of a shot that he must first move for, in the sum that the stakes multiply. */
const AFTER_MOVING = 0.6;

/** What one enemy could do to him: from where he is, and what moving would add. */
export interface Menace {
  readonly direct: number;
  readonly added: number;
  readonly pin: number;
  readonly foe: Foe;
  /** Where he would move to. */
  readonly stand: Square | undefined;
}

function menaceOf({ ruleset }: Survey, view: View, foe: Foe, soldier: Soldier): Menace {
  const { enemy, certainty, tempo, options } = foe;
  const { board } = view;
  const heed = certainty * tempo * (makesOut(board, enemy, soldier) ? 1 : WEIGHTS.unseen);
  const upright = enemy.pinned ? revised(enemy, { pinned: false }) : enemy;
  const direct = lineOfFire(board, upright, soldier)
    ? ruleset.threat(view, upright, soldier)
    : NO_EFFECT;
  const stand = bestFiringSquare(board, options, soldier);
  const moved = stand ? ruleset.threat(view, revised(enemy, { at: stand }), soldier) : NO_EFFECT;
  return {
    direct: heed * direct.harm,
    added: heed * Math.max(0, moved.harm - direct.harm),
    pin: heed * Math.max(direct.pin, AFTER_MOVING * moved.pin),
    foe,
    stand,
  };
}

/** What each enemy could do to a soldier. */
export function menacesTo(survey: Survey, view: View, soldier: Soldier): readonly Menace[] {
  return survey.menaces(view.board, soldier, () =>
    survey.contacts.map((foe) => menaceOf(survey, view, foe, soldier)),
  );
}

/** A menace as one amount of harm. */
export function fireOf({ direct, added }: Menace): number {
  return direct + AFTER_MOVING * added;
}

/** He has one shot a turn, so what counts most is how much better a target this would give him. */
export function pastFriends({ foe, direct, added }: Menace): number {
  return Math.max(0, direct + added - foe.tempo * foe.distraction);
}
