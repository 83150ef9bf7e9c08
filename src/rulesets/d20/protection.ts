import { coverName } from '../../battle/marks.ts';
import type { Soldier } from '../../battle/state.ts';
import type { Board } from '../../grid/board.ts';
import type { LineOfFire, Shelter } from '../../grid/cover.ts';
import { sightLine, type Viewpoint } from '../../grid/sight.ts';
import { distance, FEET_PER_SQUARE, type Square } from '../../grid/square.ts';
import { type Body, withBody } from './body.ts';
import { type Guard, UNGUARDED } from './rules/location.ts';

export const PRONE_COVERS_BEYOND_FEET = 50;

/** A target's cover against one attacker. */
export interface Protection extends Guard {
  readonly name: string;
  /** The square that gives it, unless it comes from how he lies or floats. */
  readonly shelter: Shelter | null;
}

const NO_COVER: Protection = { ...UNGUARDED, name: coverName(null), shelter: null };

/** Whether an attacker can aim at him, or catch him with a watch (H15). */
export function isExposed(target: Soldier<Body>, line: LineOfFire): boolean {
  return line.shelter === null || target.sheet.exposed;
}

/** A target as one shooter faces him: whoever is out of his sight is not showing himself to him. */
export function asFacedBy<Sheet extends Body>(
  board: Board,
  shooter: Viewpoint,
  target: Soldier<Sheet>,
): Soldier<Sheet> {
  const shows = !target.sheet.exposed || sightLine(board, shooter, target);
  return shows ? target : withBody(target, { exposed: false });
}

/** Partial cover on every part, from something other than terrain. */
export function lowProfile(name: string): Protection {
  return { shield: 'partial', exposed: false, name, shelter: null };
}

/** What the line of fire and lying prone give a target (H15 to H17). */
export function protectionOf(
  from: Square,
  target: Soldier<Body>,
  { shelter }: LineOfFire,
): Protection {
  const { prone, exposed } = target.sheet;
  const lyingLow = prone && distance(from, target.at) * FEET_PER_SQUARE > PRONE_COVERS_BEYOND_FEET;
  if (!shelter) return lyingLow ? lowProfile('Prone') : NO_COVER;
  const { extent } = shelter;
  return {
    shield: extent,
    exposed: exposed && !(lyingLow && extent === 'partial'),
    name: coverName(shelter),
    shelter,
  };
}
