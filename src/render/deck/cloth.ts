import { QUARTER_TURN } from '../geometry.ts';
import type { Pen } from '../pen.ts';
import { hatch, slab } from './fittings.ts';
import { hash, hashes, pick } from './noise.ts';
import { black, fillBox, gradient, type Patch, polygon, toned, turned, within } from './strokes.ts';
import { angleToward, type Spot, wallSide } from './survey.ts';

/** A plump, hatched bag: the mark of soft cover in every setting. */
export function paintBale(pen: Pen, colour: string, box: Patch, radius: number): void {
  const [x, y, width, height] = box;
  const shades = [1.25, 1.02, 0.66].map((brightness) => toned(colour, brightness));
  const swell = gradient(
    pen,
    [x - width / 3, y - height / 2, x + width / 3, y + height / 2],
    shades,
  );
  fillBox(pen, black(0.75), [x, y + 0.008, width + 0.04, height + 0.045], radius + 0.02);
  fillBox(pen, swell, box, radius);
  within(pen, box, radius, () => hatch(pen, black(0.24), 0.02, 0.1));
}

function paintStrap(pen: Pen, [x, y, width, height]: Patch): void {
  fillBox(pen, '#37332b', [x, y, width, height], 0.01);
  slab(pen, '#9aa0a4', [x + width * 0.12, y + height * 0.12, 0.065, 0.065], 0.01);
}

export function paintFreight({ pen, square }: Spot, cloth: string): void {
  const between = hashes(square, 40);
  const tint = (): string => pick([cloth, '#7d7656', '#92805f'], between(0, 1));
  turned(pen, between(-0.06, 0.06), () => {
    const layout = between(0, 1);
    for (const y of [-0.2, 0.2]) {
      if (layout < 0.33 || (layout < 0.66 && y > 0)) {
        paintBale(pen, tint(), [between(-0.02, 0.02), y, 0.8, 0.39], 0.15);
      } else {
        for (const x of [-0.2, 0.2]) paintBale(pen, tint(), [x, y, 0.4, 0.39], 0.12);
      }
    }
    for (const x of [-0.2, 0.2]) paintStrap(pen, [x, 0, 0.045, 0.86]);
  });
}

/** A bunk with its head to the wall, or a stack of bedding out in the room. */
export function paintBedding(spot: Spot, cloth: string): void {
  const { pen, square } = spot;
  const head = wallSide(spot);
  const blanket = pick([cloth, '#8f7658', '#85805c'], hash(square, 41));
  if (!head) {
    paintBale(pen, blanket, [0, 0, 0.8, 0.78], 0.12);
    turned(pen, hash(square, 42) * 0.3 - 0.15, () => {
      paintBale(pen, cloth, [0, 0.14, 0.64, 0.3], 0.13);
      paintBale(pen, '#b0a58c', [0, -0.17, 0.56, 0.27], 0.12);
    });
    return;
  }
  turned(pen, angleToward(head), () => {
    slab(pen, '#55493c', [0, 0, 0.78, 0.9], 0.07);
    fillBox(pen, '#9c9582', [0, 0, 0.69, 0.82], 0.06);
    fillBox(pen, black(0.35), [0.005, -0.265, 0.5, 0.22], 0.09);
    fillBox(pen, '#c0b8a4', [0, -0.28, 0.47, 0.19], 0.08);
    paintBale(pen, blanket, [0, 0.15, 0.72, 0.54], 0.07);
    fillBox(pen, toned(blanket, 1.3), [0, -0.08, 0.72, 0.09], 0.04);
  });
}

export function paintFoilBundle({ pen, square }: Spot, foil: string): void {
  const between = hashes(square, 43);
  const box: Patch = [0, 0, 0.8, 0.78];
  turned(pen, between(-0.1, 0.1), () => {
    paintBale(pen, foil, box, 0.2);
    within(pen, box, 0.2, () => {
      for (let crease = 0; crease < 26; crease++) {
        const [x, y] = [between(-0.4, 0.4), between(-0.4, 0.4)];
        const facet = [0, 1, 2].map(() => ({
          x: x + between(-0.16, 0.16),
          y: y + between(-0.16, 0.16),
        }));
        polygon(pen, crease % 2 === 0 ? '#ffe9a845' : black(0.2), facet);
      }
    });
    paintStrap(pen, [0, 0, 0.82, 0.045]);
    turned(pen, QUARTER_TURN, () => paintStrap(pen, [0, 0, 0.8, 0.045]));
  });
}
