import type { Side } from '../../../battle/state.ts';
import { gradient } from '../../deck/strokes.ts';
import { sideShape } from '../../figure/bases.ts';
import { blended, COLOURS, faded, SIDE_COLOURS } from '../../palette.ts';
import {
  fill,
  glow,
  mirrored,
  oval,
  type Paint,
  type Pair,
  type Pen,
  placed,
  polygon,
  slab,
  star,
  stroke,
  zigzag,
} from '../../pen.ts';
import type { Airframe, Block } from './airframes.ts';

const METALS = [
  { light: '#dce6ee', mid: '#8fa1b3', dark: '#435263' },
  { light: '#cfc6b8', mid: '#857b6f', dark: '#433c37' },
] as const;
const EDGE = faded(COLOURS.ink, 0.9);
const SEAM = faded(COLOURS.ink, 0.35);

function shade(pen: Pen, from: number, to: number, ...colours: readonly string[]): Paint {
  return gradient(pen, [0, from, 0, to], colours);
}

function plate(pen: Pen, path: Path2D, paint: Paint): void {
  stroke(pen, path, EDGE, 0.035);
  fill(pen, path, paint);
}

function bothHalves(pen: Pen, paint: () => void): void {
  for (const flip of [1, -1]) {
    pen.save();
    pen.scale(1, flip);
    paint();
    pen.restore();
  }
}

function tube(pen: Pen, [x, y, length, width]: Block, colour: string, round: number): void {
  const dark = blended(colour, COLOURS.ink, 0.6);
  plate(
    pen,
    slab(x, y, length, width, width * round),
    shade(pen, y - width / 2, y + width / 2, dark, colour, dark),
  );
}

function paintRadiator(pen: Pen, [x, y, length, width]: Block): void {
  plate(
    pen,
    slab(x, y, length, width, 0.015),
    shade(pen, y - width, y + width, '#31507a', '#111c2e'),
  );
  for (let rib = -length / 2 + 0.07; rib < length / 2 - 0.02; rib += 0.07)
    stroke(pen, zigzag([x + rib, y - width / 2], [x + rib, y + width / 2]), '#6f93bd88', 0.01);
}

function paintWings(pen: Pen, frame: Airframe, side: Side): void {
  const { light, mid, dark } = METALS[side];
  for (const barrel of frame.barrels) tube(pen, barrel, '#8793a0', 0.2);
  for (const missile of frame.missiles) {
    const [x, y, length, width] = missile;
    tube(pen, missile, '#f2f0e6', 0.5);
    fill(pen, slab(x + length / 2 - width * 1.2, y, 0.05, width), COLOURS.danger);
  }
  for (const wing of frame.wings) {
    const path = polygon(...wing);
    plate(pen, path, shade(pen, 0.1, 1, dark, mid, blended(mid, light, 0.4)));
    pen.save();
    pen.clip(path);
    for (const y of [0.36, 0.58, 0.8]) stroke(pen, zigzag([1, y], [-1.2, y]), SEAM, 0.012);
    stroke(pen, zigzag([-0.42, 0], [-0.3, 1.2]), SEAM, 0.012);
    stroke(pen, zigzag(...wing.slice(0, 3)), faded(light, 0.7), 0.06);
    pen.restore();
  }
  for (const engine of frame.engines) {
    const [x, y, length, width] = engine;
    tube(pen, [x - length / 2 + 0.03, y, 0.14, width * 0.85], '#7a6a60', 0.1);
    tube(pen, [x + 0.04, y, length - 0.08, width], blended(mid, light, 0.5), 0.3);
    for (const band of [-0.15, 0.2]) fill(pen, slab(x + length * band, y, 0.025, width), SEAM);
  }
}

function paintBody(pen: Pen, frame: Airframe, side: Side): void {
  const { light, mid, dark } = METALS[side];
  const body = mirrored(...frame.body);
  const beam = Math.max(...frame.body.map(([, y]) => y));
  stroke(pen, body, faded(COLOURS.ink, 0.3), 0.12);
  plate(pen, body, shade(pen, -beam, beam, mid, light, light, mid, dark));
  for (const [x, y] of frame.body) stroke(pen, zigzag([x, y], [x, -y]), SEAM, 0.012);
  stroke(pen, mirrored(...frame.body.map(([x, y]): Pair => [x * 0.9, y * 0.55])), SEAM, 0.012);
  bothHalves(pen, () => {
    for (const flash of frame.flashes) fill(pen, polygon(...flash), SIDE_COLOURS[side]);
    for (const radiator of frame.radiators) paintRadiator(pen, radiator);
    placed(pen, { x: frame.badge[0], y: frame.badge[1] }, 0, () =>
      plate(pen, sideShape(side, 0.09), SIDE_COLOURS[side]),
    );
  });
  if (frame.canopy) {
    const [x, , length, width] = frame.canopy;
    plate(
      pen,
      oval(x, 0, length / 2, width / 2),
      shade(pen, -width / 2, width / 2, '#4f89ad', '#0b1624'),
    );
    fill(pen, oval(x + length * 0.12, -width * 0.18, length * 0.2, width * 0.09), '#ffffffb0');
    stroke(pen, zigzag([x - length * 0.16, -width / 2], [x - length * 0.16, width / 2]), mid, 0.02);
  }
  if (frame.dish !== undefined)
    placed(pen, { x: frame.dish, y: 0 }, 0, () => {
      stroke(pen, zigzag([0.34, -0.42], [0.7, 0], [0.34, 0.42]), mid, 0.02);
      plate(
        pen,
        new Path2D('M.36 -.52 Q-.42 0 .36 .52 Q.2 0 .36 -.52Z'),
        shade(pen, -0.5, 0.5, light, '#ffffff', mid),
      );
      plate(pen, oval(0.7, 0, 0.05), COLOURS.objective);
    });
}

/** Where the burns go, in turn, as the hull is lost. */
export const BURNS: readonly Pair[] = [
  [-0.25, 0.42],
  [0.1, -0.12],
  [-0.3, -0.62],
  [-0.52, 0.08],
  [0.55, 0.08],
  [-0.2, 0.78],
];

function paintBurns(pen: Pen, count: number): void {
  // Only where there is hull already.
  pen.globalCompositeOperation = 'source-atop';
  for (const [place, [x, y]] of BURNS.slice(0, count).entries())
    placed(pen, { x, y }, place, () => {
      glow(pen, 0.36, COLOURS.ink, 1);
      fill(pen, star(5, 0.12, 0.05), '#ff7a2e');
      fill(pen, star(5, 0.085, 0.04), COLOURS.ink);
    });
  pen.globalCompositeOperation = 'source-over';
}

export function paintCraft(pen: Pen, frame: Airframe, side: Side, burns: number): void {
  bothHalves(pen, () => paintWings(pen, frame, side));
  paintBody(pen, frame, side);
  paintBurns(pen, burns);
}

export function paintTurret(pen: Pen): void {
  for (const y of [-0.05, 0.05]) tube(pen, [0.26, y, 0.42, 0.04], '#aab5c0', 0.2);
  plate(pen, oval(0, 0, 0.17), shade(pen, -0.17, 0.17, '#c3ced8', '#3a4654'));
  plate(pen, oval(0.02, 0, 0.08), '#27506e');
}
