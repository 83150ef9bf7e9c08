import type { Square } from '../../grid/square.ts';
import { COLOURS, faded, SIDE_COLOURS } from '../palette.ts';
import { fill, oval, type Pen, slab, stroke } from '../pen.ts';
import type { Drawing } from '../sprite.ts';
import type { DangerMap, Grade } from '../stage.ts';

export const GRADES: readonly Grade[] = [1, 2, 3];

/** The side of a square's mark. The largest leaves the edges clear, where the reach is drawn. */
const SIZES: Readonly<Record<Grade, number>> = { 1: 0.13, 2: 0.25, 3: 0.38 };

export function dangerColour(whose: DangerMap['whose']): string {
  return whose === 'player' ? COLOURS.danger : COLOURS.dangerToAi;
}

/** Direct fire is a solid mark on a wash, and fire after moving a hollow one. Size is harm. */
export function paintDanger(
  pen: Pen,
  squares: readonly Square[],
  { grade, afterMoving }: { readonly grade: Grade; readonly afterMoving: boolean },
  colour: string,
): void {
  const marks = new Path2D();
  const ground = new Path2D();
  for (const { x, y } of squares) {
    marks.addPath(slab(x, y, SIZES[grade], SIZES[grade], 0.03));
    ground.addPath(slab(x, y, 1, 1));
  }
  if (afterMoving) {
    stroke(pen, marks, faded(colour, 0.7), 0.035);
    return;
  }
  fill(pen, ground, faded(colour, 0.1));
  fill(pen, marks, faded(colour, 0.7));
}

/** A dashed ring, which clears any mark inside it. It is bolder where an enemy is likelier. */
export function paintSuspect(pen: Pen, { x, y }: Square, weight: number, colour: string): void {
  const ring = oval(x, y, 0.31 + 0.15 * weight);
  fill(pen, ring, faded(colour, 0.08 + 0.4 * weight));
  stroke(pen, ring, faded(colour, 0.55 + 0.45 * weight), 0.03 + 0.04 * weight, [0.07, 0.12]);
}

export function dangerDrawings(map: DangerMap | null): Drawing[] {
  if (!map) return [];
  const colour = dangerColour(map.whose);
  return [
    {
      extent: [...map.squares, ...map.suspects].map(({ at }) => at),
      paint(pen) {
        for (const { at, weight } of map.suspects)
          paintSuspect(pen, at, weight, SIDE_COLOURS[map.enemy]);
        for (const afterMoving of [true, false]) {
          for (const grade of GRADES) {
            const alike = map.squares
              .filter((each) => each.grade === grade && each.afterMoving === afterMoving)
              .map(({ at }) => at);
            paintDanger(pen, alike, { grade, afterMoving }, colour);
          }
        }
      },
    },
  ];
}
