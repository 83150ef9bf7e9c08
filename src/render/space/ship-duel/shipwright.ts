import type { Side } from '../../../battle/state.ts';
import { sideShape } from '../../figure/bases.ts';
import { blended, COLOURS, faded, SIDE_COLOURS } from '../../palette.ts';
import {
  fill,
  mirrored,
  oval,
  type Pair,
  type Pen,
  placed,
  polygon,
  slab,
  stroke,
  zigzag,
} from '../../pen.ts';

const STEEL = '#6d7f92';
const DARK = '#27323f';
const SEAM = faded(COLOURS.ink, 0.45);

/** The parts that ships are built from. The bow is toward +x, and each `y` is mirrored. */
export interface Shipwright {
  /** Armour with an outline given for one side, from bow to stern. */
  plate(outline: readonly Pair[], tone?: string): void;
  paintwork(outline: readonly Pair[]): void;
  truss(from: number, to: number, half: number): void;
  tank(x: number, y: number, length: number, width: number): void;
  radiator(x: number, y: number, length: number, span: number, sweep: number): void;
  nozzle(x: number, y: number, size: number): void;
  barrel(x: number, y: number, length: number, width: number): void;
  turret(x: number, y: number, radius: number): void;
  cells(x: number, y: number, columns: number, rows: number): void;
  windows(x: number, half: number): void;
  /** Its side's circle or diamond. */
  badge(x: number, size: number): void;
}

export function shipwright(pen: Pen, side: Side): Shipwright {
  const colour = SIDE_COLOURS[side];
  const onBothSides = (y: number, paint: (y: number, way: number) => void): void => {
    for (const way of y === 0 ? [1] : [-1, 1]) paint(y * way, way);
  };

  /** A rounded body, lit along its spine so that it looks right whichever way the ship points. */
  function solid(path: Path2D, y: number, half: number, tone: string): void {
    const light = pen.createLinearGradient(0, y - half, 0, y + half);
    light.addColorStop(0, blended(tone, COLOURS.ink, 0.35));
    light.addColorStop(0.38, blended(tone, '#ffffff', 0.3));
    light.addColorStop(0.62, tone);
    light.addColorStop(1, blended(tone, COLOURS.ink, 0.6));
    stroke(pen, path, COLOURS.ink, 0.035);
    fill(pen, path, light);
  }

  return {
    plate(outline, tone = STEEL) {
      const [path, half] = [mirrored(...outline), Math.max(...outline.map(([, y]) => y))];
      const xs = outline.map(([x]) => x);
      solid(path, 0, half, tone);
      pen.save();
      pen.clip(path);
      for (let x = Math.min(...xs) + 0.15; x < Math.max(...xs); x += 0.19)
        stroke(pen, zigzag([x, -half], [x, half]), SEAM, 0.009);
      onBothSides(half * 0.58, (y) => stroke(pen, zigzag([-3, y], [3, y]), SEAM, 0.009));
      stroke(pen, path, faded('#ffffff', 0.22), 0.025);
      pen.restore();
    },
    paintwork: (outline) =>
      solid(mirrored(...outline), 0, Math.max(...outline.map(([, y]) => y)) * 1.5, colour),
    truss(from, to, half) {
      fill(pen, slab((from + to) / 2, 0, to - from, half * 2), '#151c25');
      const bays = Math.max(2, Math.round((to - from) / half));
      const braces = Array.from(
        { length: bays + 1 },
        (_, bay): Pair => [from + ((to - from) * bay) / bays, bay % 2 ? half : -half],
      );
      stroke(pen, zigzag(...braces), STEEL, 0.016);
      onBothSides(half, (y) => stroke(pen, zigzag([from, y], [to, y]), '#93a4b5', 0.022));
    },
    tank: (x, y, length, width) =>
      onBothSides(y, (at) => {
        solid(slab(x, at, length, width, width / 2), at, width / 2, '#b9bfc2');
        for (const band of [-0.22, 0.22]) fill(pen, slab(x + band * length, at, 0.02, width), SEAM);
      }),
    radiator: (x, y, length, span, sweep) =>
      onBothSides(y, (root, way) => {
        const tip = root + way * span;
        const path = polygon(
          [x, root],
          [x - sweep, tip],
          [x - sweep - length * 0.8, tip],
          [x - length, root],
        );
        const heat = pen.createLinearGradient(0, root, 0, tip);
        heat.addColorStop(0, '#a4442c');
        heat.addColorStop(1, '#2e1f26');
        stroke(pen, path, COLOURS.ink, 0.035);
        fill(pen, path, heat);
        for (const rib of [0.2, 0.4, 0.6, 0.8])
          stroke(
            pen,
            zigzag([x - length * rib, root], [x - sweep - length * 0.8 * rib, tip]),
            SEAM,
            0.014,
          );
        stroke(pen, path, STEEL, 0.012);
        fill(pen, oval(x - sweep, tip, 0.022), colour);
      }),
    nozzle: (x, y, size) =>
      onBothSides(y, (at) => {
        const bell = polygon(
          [x + size * 1.5, at - size * 0.4],
          [x, at - size],
          [x, at + size],
          [x + size * 1.5, at + size * 0.4],
        );
        solid(bell, at, size, '#4d5661');
        fill(pen, slab(x, at, 0.025, size * 1.8), '#9fd8ff');
      }),
    barrel: (x, y, length, width) =>
      onBothSides(y, (at) => {
        solid(slab(x + length / 2, at, length, width, 0.01), at, width / 2, '#47535f');
        for (const coil of [0.35, 0.6, 0.85])
          solid(slab(x + length * coil, at, 0.035, width * 1.35), at, width, STEEL);
      }),
    turret: (x, y, radius) =>
      onBothSides(y, (at) => {
        fill(pen, oval(x, at, radius * 1.25), DARK);
        solid(slab(x + radius * 1.2, at, radius * 2, radius * 0.55), at, radius / 3, '#47535f');
        solid(oval(x, at, radius), at, radius, '#9aa9b8');
        fill(pen, oval(x + radius * 0.15, at, radius * 0.35), COLOURS.laser);
      }),
    cells: (x, y, columns, rows) =>
      onBothSides(y, (at) => {
        const pitch = 0.075;
        solid(
          slab(x, at, columns * pitch + 0.04, rows * pitch + 0.04, 0.015),
          at,
          rows * pitch,
          DARK,
        );
        for (let cell = 0; cell < columns * rows; cell++) {
          const [along, across] = [
            (cell % columns) - (columns - 1) / 2,
            Math.floor(cell / columns) - (rows - 1) / 2,
          ];
          fill(pen, oval(x + along * pitch, at + across * pitch, 0.024), '#e9dcc0');
        }
      }),
    windows(x, half) {
      fill(pen, slab(x, 0, 0.07, half * 2 + 0.04, 0.02), DARK);
      for (const y of [-half * 0.7, 0, half * 0.7])
        fill(pen, slab(x, y, 0.03, half * 0.45), COLOURS.charge);
    },
    badge(x, size) {
      const mark = sideShape(side, size);
      placed(pen, { x, y: 0 }, 0, () => {
        fill(pen, mark, COLOURS.ink);
        stroke(pen, mark, colour, 0.03);
      });
    },
  };
}
