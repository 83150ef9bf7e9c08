import { enemiesOf } from '../../../battle/state.ts';
import { allSquares, traitsAt } from '../../../grid/board.ts';
import { distance, inMetres, type Square } from '../../../grid/square.ts';
import { COLOURS } from '../../../render/palette.ts';
import { bandsOf } from './bands.ts';
import type { Lens, Reading, Scene } from './lens.ts';
import { aimOf, whileFighting } from './pointing.ts';

const BAND_COLOURS = [
  COLOURS.objective,
  COLOURS.suppression,
  COLOURS.danger,
  COLOURS.momentum,
  COLOURS.vacuum,
];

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
