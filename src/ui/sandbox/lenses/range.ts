import type { Ranging } from '../../../battle/ruleset.ts';
import { enemiesOf } from '../../../battle/state.ts';
import { allSquares, traitsAt } from '../../../grid/board.ts';
import { distance, inMetres, METRES_PER_SQUARE, type Square } from '../../../grid/square.ts';
import { COLOURS } from '../../../render/palette.ts';
import type { Lens, Reading, Scene } from './lens.ts';
import { aimOf, whileFighting } from './pointing.ts';

const BAND_COLOURS = [
  COLOURS.objective,
  COLOURS.suppression,
  COLOURS.danger,
  COLOURS.momentum,
  COLOURS.vacuum,
];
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

function read(scene: Scene): Reading {
  const {
    soldier,
    table: { battle, ruleset },
  } = scene;
  const ranging = ruleset.ranging(battle.board, soldier);
  if (!ranging) return { obstacle: `${soldier.character.name} has no gun to measure for.` };
  const far = (square: Square): number => distance(soldier.at, square);
  const tell = (square: Square): string =>
    `${inMetres(far(square))}: ${ranging.effectAt(far(square))}`;
  const ground = allSquares(battle.board)
    .filter((square) => !traitsAt(battle.board, square).tall)
    .map((square) => ({ square, effect: ranging.effectAt(far(square)) }));
  const furthest = ground.reduce((most, { square }) => Math.max(most, far(square)), 0);
  const aim = aimOf(scene);
  return {
    rule: ranging.rule,
    keys: bandsOf(ranging, furthest).map(({ effect, reach }, band) => ({
      text: `${reach === null ? 'Beyond' : `To ${reach} m`}: ${effect}`,
      colour: BAND_COLOURS[band % BAND_COLOURS.length] ?? COLOURS.dim,
      hatched: band % 2 === 1,
      squares: ground.filter((each) => each.effect === effect).map(({ square }) => square),
    })),
    overlay: aim && { shot: { shooter: soldier.at, from: soldier.at, to: aim } },
    labels: aim && [{ at: aim, text: inMetres(far(aim)), kind: 'chance' }],
    finding: aim && `At ${tell(aim)}.`,
    rows: enemiesOf(battle, soldier.side).map((enemy) => ({
      soldier: enemy,
      text: tell(enemy.at),
      tone: 'stopped',
    })),
  };
}

export const RANGE: Lens = {
  id: 'range',
  name: 'Range',
  icon: 'expand',
  legend:
    'What distance does to the weapon in his hands. Switch gravity, and watch the bands move.',
  read: whileFighting(read),
};
