import { coverName } from '../../../battle/marks.ts';
import { enemiesOf, occupantOf } from '../../../battle/state.ts';
import { allSquares, canStandOn } from '../../../grid/board.ts';
import { lineOfFire } from '../../../grid/cover.ts';
import { same } from '../../../grid/square.ts';
import type { Cover } from '../../../grid/terrain.ts';
import { COLOURS } from '../../../render/palette.ts';
import type { Lens, Reading, Scene } from './lens.ts';
import { whileFighting } from './pointing.ts';

const COVERS: readonly (Cover | null)[] = [
  { extent: 'full', soft: false },
  { extent: 'full', soft: true },
  { extent: 'partial', soft: false },
  { extent: 'partial', soft: true },
  null,
];

const EXTENT_COLOURS = { full: COLOURS.objective, partial: COLOURS.suppression } as const;
const EXTENT_TONES = { full: 'good', partial: 'suppression' } as const;

function read({ table: { battle }, soldier, pointed }: Scene): Reading {
  const { board } = battle;
  const at = pointed && canStandOn(board, pointed) ? pointed : soldier.at;
  const there = occupantOf(battle, at);
  const target = there ?? { at, pinned: false };
  const fire = allSquares(board).flatMap((from) => {
    const line =
      canStandOn(board, from) &&
      !same(from, at) &&
      lineOfFire(board, { at: from, pinned: false }, target);
    return line ? { from, name: coverName(line.shelter) } : [];
  });
  const enemies = enemiesOf(battle, (there ?? soldier).side).map((enemy) => ({
    enemy,
    line: lineOfFire(board, enemy, target),
  }));
  return {
    keys: COVERS.map((cover) => ({
      text: coverName(cover),
      colour: cover ? EXTENT_COLOURS[cover.extent] : COLOURS.danger,
      hatched: cover?.soft,
      squares: fire.filter(({ name }) => name === coverName(cover)).map(({ from }) => from),
    })),
    overlay: {
      choices: [at],
      sightLines: enemies.flatMap(({ enemy, line }) =>
        line ? { enemy: enemy.at, to: at, cover: line.shelter } : [],
      ),
    },
    finding: `The cover of ${there?.character.name ?? 'someone on that square'}, against each enemy:`,
    rows: enemies.map(({ enemy, line }) => {
      if (!line) return { soldier: enemy, text: 'No line of fire', tone: 'neutral' };
      return {
        soldier: enemy,
        text: coverName(line.shelter),
        tone: line.shelter ? EXTENT_TONES[line.shelter.extent] : 'severe',
      };
    }),
  };
}

export const COVER: Lens = {
  id: 'cover',
  name: 'Cover',
  icon: 'barricade',
  legend:
    'Cover faces one way. Each colour is what the square pointed at has against a shooter there.',
  rule: 'B8',
  read: whileFighting(read),
};
