import { defineRule } from '../dice/rule.ts';
import { BEARINGS, COMPASS, STILL, type Vector } from '../grid/square.ts';
import { counted } from '../words/amounts.ts';

/** The random direction of a throw that misses (H13). */
export const bearing = defineRule<null, Vector>({
  id: 'battle.bearing',
  number: 'H13',
  run: (_, dice) => COMPASS[dice.roll(COMPASS.length) - 1] ?? STILL,
  tell: (_, [face = 1]) => `Direction ${face}: ${BEARINGS[face - 1]}`,
});

/** The d3 squares by which a failed throw scatters, where the miss has no size (Q37, U32). */
export const shortScatter = defineRule<null, Vector>({
  id: 'battle.scatter',
  number: 'A10',
  run(_, dice) {
    const squares = dice.roll(3);
    const { x, y } = dice.apply(bearing, null);
    return { x: x * squares, y: y * squares };
  },
  tell: (_, [squares = 0]) => `It scatters ${counted(squares, 'square')}`,
});
