import { SIDES } from '../../grid/square.ts';
import { pilotLight } from './fittings.ts';
import { bevel, contour, outline } from './joins.ts';
import { deckJoins, WALL_CHAMFER } from './silhouette.ts';
import { black, fillBox, gradient, lines, turned, WHOLE_SQUARE } from './strokes.ts';
import { angleToward, isRoom, type Spot } from './survey.ts';

/** Where a floor meets space it curves away to a capping strip, with running lights. */
export function paintDeckEdge(spot: Spot): void {
  const { pen, square } = spot;
  if (!isRoom(spot.terrain)) return;
  const joins = deckJoins(spot);
  const open = SIDES.filter((side) => !joins(side));
  for (const side of open) {
    turned(pen, angleToward(side), () => {
      const curve = gradient(pen, [0, -0.5, 0, 0.3], [black(0.4), black(0.12), black(0)]);
      fillBox(pen, curve, WHOLE_SQUARE);
    });
  }
  pen.lineCap = 'square';
  lines(pen, black(0.6), 0.03, contour(joins, 0.135, 0.07));
  lines(pen, '#69727e', 0.115, contour(joins, 0.06, 0.1));
  bevel(pen, outline(joins, 0.001, WALL_CHAMFER), outline(joins, 0.06, 0.1), 1);
  if ((square.x + square.y) % 3 !== 0) return;
  for (const { x, y } of open) {
    // Red to port and green to starboard, with the bow to the right.
    const colour = y === 0 ? '#dfeaff' : y < 0 ? '#e8695c' : '#7fd6b4';
    pilotLight(pen, colour, x * 0.42, y * 0.42, 0.028);
  }
}
