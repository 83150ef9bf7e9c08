import { makesOut } from '../../../battle/seeing.ts';
import { enemiesOf, occupantOf, type Soldier } from '../../../battle/state.ts';
import { allSquares, type Board, traitsAt } from '../../../grid/board.ts';
import {
  fieldOfView,
  hasLightFor,
  type SightLine,
  sightLine,
  vantageOn,
} from '../../../grid/sight.ts';
import type { Square } from '../../../grid/square.ts';
import { COLOURS } from '../../../render/palette.ts';
import type { Ray } from '../../../render/stage.ts';
import type { Lens, Reading, Scene } from './lens.ts';
import { aimOf, whileFighting } from './pointing.ts';

/** A look at a soldier, or at an empty square. */
interface Glance {
  readonly to: Square;
  readonly line: SightLine | null;
  readonly isLit: boolean;
}

function glanceAt(board: Board, looker: Soldier, other: Soldier): Glance {
  return {
    to: other.at,
    line: sightLine(board, looker, other),
    isLit: makesOut(board, looker, other),
  };
}

function glanceOn(board: Board, looker: Soldier, to: Square): Glance {
  const from = vantageOn(board, looker, to);
  return {
    to,
    line: from && { from, to: { at: to, round: null } },
    isLit: hasLightFor(board, looker, to),
  };
}

function wordsFor({ line, isLit }: Glance): string {
  if (!line) return 'out of sight';
  if (!isLit) return 'hidden by the dark';
  if (line.from.round && line.to.round) return 'in sight, as both lean';
  if (line.to.round) return 'seen only as he leans out';
  return line.from.round ? 'seen by leaning' : 'in plain sight';
}

function leansOn({ line }: Glance): Square[] {
  return (line ? [line.from, line.to] : []).flatMap(({ at, round }) => (round ? at : []));
}

function rayOf(from: Square, glance: Glance, style: Ray['style']): Ray {
  return {
    squares: [from, ...leansOn(glance), glance.to],
    style: glance.line && glance.isLit ? style : 'blocked',
  };
}

function read(scene: Scene): Reading {
  const {
    soldier,
    table: { battle },
  } = scene;
  const { board } = battle;
  const upright = fieldOfView(board, [{ ...soldier, pinned: true }]);
  const leaning = fieldOfView(board, [soldier]);
  const squaresWhere = (holds: (index: number) => boolean): Square[] =>
    allSquares(board).filter((square, index) => holds(index) && !traitsAt(board, square).tall);
  const enemies = enemiesOf(battle, soldier.side).map((enemy) => ({
    enemy,
    glance: glanceAt(board, soldier, enemy),
  }));
  const aim = aimOf(scene);
  const there = aim && occupantOf(battle, aim);
  const glance = there ? glanceAt(board, soldier, there) : aim && glanceOn(board, soldier, aim);
  const others = enemies.map((each) => rayOf(soldier.at, each.glance, 'faint'));
  return {
    keys: [
      {
        text: 'Seen from his own square',
        colour: COLOURS.vacuum,
        squares: squaresWhere((index) => upright[index] === true),
      },
      {
        text: soldier.pinned ? 'Suppressed, he does not lean' : 'Seen only by leaning',
        colour: COLOURS.suppression,
        hatched: true,
        squares: squaresWhere((index) => leaning[index] !== upright[index]),
      },
      {
        text: 'Out of sight',
        colour: COLOURS.ink,
        heat: 0.6,
        squares: squaresWhere((index) => !leaning[index]),
      },
    ],
    overlay: {
      rays: [
        ...others.filter(({ style }) => style !== 'blocked'),
        ...(glance ? [rayOf(soldier.at, glance, 'bold')] : []),
      ],
    },
    labels: (glance ? leansOn(glance) : []).map((at) => ({ at, text: 'Leans', kind: 'cost' })),
    finding: glance && `${there?.character.name ?? 'That square'} is ${wordsFor(glance)}.`,
    rows: enemies.map(({ enemy, glance: each }) => ({
      soldier: enemy,
      text: wordsFor(each),
      tone: each.line && each.isLit ? 'good' : 'neutral',
    })),
  };
}

export const SIGHT: Lens = {
  id: 'sight',
  name: 'Sight',
  icon: 'eye-target',
  legend: 'Sight runs from centre to centre, both ways. Beside a corner he also leans round it.',
  rule: 'B7',
  read: whileFighting(read),
};
