import { minus, plus, roundAway, type Square, STILL, stepsBetween, type Vector } from './square.ts';

export type Blocks = (x: number, y: number) => boolean;

/**
 * Which edge a line from a centre meets next, having crossed so many columns and rows:
 * negative for a column's, positive for a row's, zero for the corner where they meet.
 * Whole numbers keep it exact, and so the same from either end and under any rotation.
 */
export function nextEdge(run: number, rise: number, columns: number, rows: number): number {
  return (2 * columns + 1) * rise - (2 * rows + 1) * run;
}

/**
 * Whether the line joining two centres is clear (B6). It may graze one blocker's corner, but
 * never slips between two that touch. Its own two squares do not block it.
 */
export function isClear(from: Square, to: Square, blocks: Blocks): boolean {
  const run = Math.abs(to.x - from.x);
  const rise = Math.abs(to.y - from.y);
  const stepX = Math.sign(to.x - from.x);
  const stepY = Math.sign(to.y - from.y);
  let { x, y } = from;
  for (let columns = 0, rows = 0; columns < run || rows < rise; ) {
    if (columns + rows > 0 && blocks(x, y)) return false;
    const edge = nextEdge(run, rise, columns, rows);
    if (edge === 0 && blocks(x + stepX, y) && blocks(x, y + stepY)) return false;
    if (edge <= 0) {
      columns++;
      x += stepX;
    }
    if (edge >= 0) {
      rows++;
      y += stepY;
    }
  }
  return true;
}

/** Every open square that a ray from a centre touches, until something blocks it. */
export function squaresTouched(from: Square, toward: Square, blocks: Blocks): Square[] {
  const direction = minus(toward, from);
  const step = { x: Math.sign(direction.x), y: Math.sign(direction.y) };
  const touched: Square[] = [];
  if (step.x === 0 && step.y === 0) return touched;
  for (let at = from, columns = 0, rows = 0; ; ) {
    const edge = nextEdge(Math.abs(direction.x), Math.abs(direction.y), columns, rows);
    if (edge === 0) {
      const grazed = [plus(at, { x: step.x, y: 0 }), plus(at, { x: 0, y: step.y })];
      const open = grazed.filter(({ x, y }) => !blocks(x, y));
      if (open.length === 0) return touched;
      touched.push(...open);
    }
    if (edge <= 0) columns++;
    if (edge >= 0) rows++;
    at = plus(from, { x: columns * step.x, y: rows * step.y });
    if (blocks(at.x, at.y)) return touched;
    touched.push(at);
  }
}

/** One of the steps, counted from 1, that follow a displacement most closely. */
export function straightStep(from: Square, by: Vector, step: number): Square {
  const count = stepsBetween(STILL, by);
  return {
    x: from.x + roundAway((by.x * step) / count),
    y: from.y + roundAway((by.y * step) / count),
  };
}

/** All those steps, without the square they start from. */
export function straightSteps(from: Square, by: Vector): Square[] {
  const steps: Square[] = [];
  for (let step = 1; step <= stepsBetween(STILL, by); step++)
    steps.push(straightStep(from, by, step));
  return steps;
}
