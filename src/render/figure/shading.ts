import { blended, COLOURS, SIDE_COLOURS } from '../palette.ts';
import { fill, type Pen, stroke } from '../pen.ts';
import { type Likeness, likenessOf } from './likeness.ts';
import { OUTFITS, type Outfit } from './outfits.ts';
import { type FigureLook, UNITS_PER_SQUARE } from './skeleton.ts';

const OUTLINE = 2.8;

/** A pen, and all that decides the colours of one figure. */
export interface Painter {
  readonly pen: Pen;
  readonly outfit: Outfit;
  readonly likeness: Likeness;
  readonly team: string;
  readonly cloth: string;
  readonly plate: string;
  /** Dulls a colour, as his pose requires. */
  tone(colour: string): string;
}

const DULLING: Partial<Record<FigureLook['pose'], readonly [toward: string, amount: number]>> = {
  ducked: ['#16202b', 0.1],
  down: ['#3c444d', 0.12],
  dead: ['#454c55', 0.62],
};

type Dress = Pick<FigureLook, 'name' | 'side' | 'armour' | 'pose'>;

/** Paints in a figure's colours and units, then puts the pen back as it was. */
export function paintAs(
  pen: Pen,
  look: Dress,
  pixelsPerSquare: number,
  paint: (painter: Painter) => void,
): void {
  const scale = pixelsPerSquare / UNITS_PER_SQUARE;
  pen.save();
  pen.scale(scale, scale);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  paint(createPainter(pen, look));
  pen.restore();
}

function createPainter(pen: Pen, look: Dress): Painter {
  const outfit = OUTFITS[look.armour];
  const team = SIDE_COLOURS[look.side];
  const cloth = outfit.cloth ?? blended(team, COLOURS.ink, 0.15);
  const dulling = DULLING[look.pose];
  const tone = (colour: string): string => (dulling ? blended(colour, ...dulling) : colour);
  const likeness = likenessOf(look.name);
  return { pen, outfit, likeness, team, cloth, plate: outfit.plate ?? cloth, tone };
}

/** An outlined shape in one flat colour. */
export function flat({ pen, tone }: Painter, path: Path2D, colour: string): void {
  stroke(pen, path, COLOURS.ink, OUTLINE);
  fill(pen, path, tone(colour));
}

/** An outlined shape round the origin, lit from overhead so that it may be turned any way. */
export function domed({ pen, tone }: Painter, path: Path2D, colour: string, radius: number): void {
  const light = pen.createRadialGradient(radius * 0.1, -radius * 0.2, 0, 0, 0, radius);
  light.addColorStop(0, tone(blended(colour, '#ffffff', 0.35)));
  light.addColorStop(0.55, tone(colour));
  light.addColorStop(1, tone(blended(colour, COLOURS.ink, 0.24)));
  stroke(pen, path, COLOURS.ink, OUTLINE);
  fill(pen, path, light);
}

/** An outlined, rounded line. */
export function tube({ pen, tone }: Painter, path: Path2D, colour: string, width: number): void {
  stroke(pen, path, COLOURS.ink, width + OUTLINE);
  stroke(pen, path, tone(blended(colour, COLOURS.ink, 0.22)), width);
  stroke(pen, path, tone(colour), width * 0.55);
}

/** A line of detail, with no outline. */
export function trim({ pen, tone }: Painter, path: Path2D, colour: string, width: number): void {
  stroke(pen, path, tone(colour), width);
}
