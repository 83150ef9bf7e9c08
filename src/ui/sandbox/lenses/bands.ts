import type { Ranging } from '../../../battle/ruleset.ts';
import { METRES_PER_SQUARE } from '../../../grid/square.ts';

/** So many bands are listed even when the board is too small to hold them. */
const FEWEST_LISTED = 3;

/** The metres through which a band must hold to be taken as endless. */
const LONGEST_BAND = 2000;

interface Band {
  readonly effect: string;
  /** The last whole metre in it. */
  readonly reach: number | null;
}

/** The bands out to some squares, found by asking the rules about each metre. */
export function bandsOf({ effectAt }: Ranging, squares: number): Band[] {
  const bands: Band[] = [];
  const at = (metres: number): string => effectAt(metres / METRES_PER_SQUARE);
  for (let from = 1; bands.length < FEWEST_LISTED || from < squares * METRES_PER_SQUARE + 1; ) {
    const effect = at(from);
    let reach = from;
    while (at(reach + 1) === effect && reach < from + LONGEST_BAND) reach++;
    if (at(reach + 1) === effect) return [...bands, { effect, reach: null }];
    bands.push({ effect, reach });
    from = reach + 1;
  }
  return bands;
}
