import type { Pair } from '../pen.ts';

export const FINISHES = {
  steel: '#b7c3ce',
  blued: '#7b8996',
  black: '#4a5663',
  tan: '#c2a674',
  wood: '#a8663a',
  olive: '#7d9152',
  brass: '#e6bb4f',
  lens: '#8ff0ff',
  white: '#e4ebf1',
  beam: '#ff4f8b',
  red: '#d9483b',
  green: '#6fe3a5',
  copper: '#e58a4e',
  lamp: '#fff3cf',
} as const;

type Finish = keyof typeof FINISHES;

/**
 * A piece of a gun seen from its right, in about centimetres. The bore runs along +x, the origin
 * is above the trigger, and +y is down. A `wire` is a line, and a `cut` a dark slot.
 */
export interface Piece {
  readonly finish: Finish;
  readonly kind: 'solid' | 'wire' | 'cut';
  readonly corners: readonly Pair[];
}

function piece(kind: Piece['kind'], finish: Finish, numbers: readonly number[]): Piece {
  const corners = numbers.flatMap((x, index): Pair[] =>
    index % 2 === 0 ? [[x, numbers[index + 1] ?? 0]] : [],
  );
  return { kind, finish, corners };
}

/** A shape, by the x and y of each corner in turn. */
export function shape(finish: Finish, ...numbers: readonly number[]): Piece {
  return piece('solid', finish, numbers);
}

export function wire(finish: Finish, ...numbers: readonly number[]): Piece {
  return piece('wire', finish, numbers);
}

export function block(finish: Finish, from: number, to: number, top: number, foot: number): Piece {
  return shape(finish, from, top, to, top, to, foot, from, foot);
}

export function barrel(finish: Finish, from: number, to: number, bore: number, y = 0): Piece {
  return block(finish, from, to, y - bore / 2, y + bore / 2);
}

/** A row of slots, such as vents or the teeth of a rail. */
export function slots(from: number, to: number, count: number, top: number, foot: number): Piece[] {
  const pitch = (to - from) / (count - 0.5);
  return Array.from({ length: count }, (_, index): Piece => {
    const start = from + index * pitch;
    return { ...block('black', start, start + pitch / 2, top, foot), kind: 'cut' };
  });
}

export function moved(pieces: readonly Piece[], across: number, down = 0): Piece[] {
  return pieces.map((each) => ({
    ...each,
    corners: each.corners.map(([x, y]): Pair => [x + across, y + down]),
  }));
}

export function trigger(top: number): Piece[] {
  const guard = wire('blued', -2, 0, -2, 3.8, 3, 3.8, 4, 2.6, 4, 0);
  return moved([guard, wire('steel', 0.2, 0, 0.2, 1.3, 0.9, 2.3)], 0, top);
}

/** A pistol grip with its trigger, under a frame that ends at `top`. */
export function grip(finish: Finish, top: number): Piece[] {
  const handle = shape(finish, -6.6, -1, -1.2, -1, -1.6, 3.6, -3.2, 10, -8.6, 9.4, -6.4, 2.4);
  return [...trigger(top), ...moved([handle, ...slots(-6.2, -3.6, 3, 3.8, 7.4)], 0, top)];
}

/** A solid stock and its pad, from its butt to the receiver. */
export function stock(finish: Finish, butt: number, to: number): Piece[] {
  return [
    shape(finish, butt, -2.4, to, -2.4, to, 3.4, to - 5, 4, butt, 10),
    block('black', butt - 1.8, butt, -2.8, 10.4),
  ];
}

/** A stock with the wrist in one piece, as on a hunting gun. */
export function fullStock(finish: Finish, butt: number): Piece[] {
  return [
    ...trigger(3.4),
    shape(finish, butt, 0.4, -13, -0.4, -9, 1, -3, -1.6, -1, 3.8, -5, 5, -8, 9, -12, 7, butt, 12),
    block('black', butt - 1.8, butt, 0, 12.4),
  ];
}

/** A magazine that hangs from the receiver, and sweeps forward by `curve` at its foot. */
export function magazine(
  finish: Finish,
  x: number,
  width: number,
  foot: number,
  curve = 0,
): Piece[] {
  const [waist, sway] = [foot * 0.6, curve * 0.3];
  const [back, front] = [x + curve, x + width + curve];
  // biome-ignore format: x and y in pairs
  return [
    shape(finish, x, 2, x + width, 2, x + width + sway, waist - sway, front, foot - curve * 0.6,
      back, foot, x + sway, waist),
    ...slots(x + 1.2 + sway / 2, x + width - 1, 2, 5.5, waist),
  ];
}

export function scope(from: number, to: number, size: number): Piece[] {
  const [y, bell] = [-5 - size, size * 1.45];
  // biome-ignore format: x and y in pairs
  return [
    block('blued', from + 5, from + 7.5, y, -2),
    block('blued', to - 10, to - 7.5, y, -2),
    block('blued', (from + to) / 2 - 2.4, (from + to) / 2, y - size - 1.6, y),
    shape('black', from, y - size * 1.2, from + 4, y - size * 0.8, to - 7, y - size * 0.8, to - 4, y - bell,
      to, y - bell, to, y + bell, to - 4, y + bell, to - 7, y + size * 0.8, from + 4, y + size * 0.8,
      from, y + size * 1.2),
    barrel('lens', to, to + 1.2, bell * 1.7, y),
  ];
}

export function bipod(x: number, drop = 16): Piece[] {
  return [
    wire('blued', x, 1, x - 5, drop, x - 7.5, drop),
    wire('steel', x, 1, x + 5, drop, x + 7.5, drop),
  ];
}

/** Cartridges in a belt, hanging down the side of a gun. */
export function belt(x: number, top: number, count: number): Piece[] {
  return Array.from({ length: count }, (_, index) => {
    const y = top + index * 2.1;
    return shape('brass', x, y, x + 6, y, x + 8.5, y + 0.8, x + 6, y + 1.6, x, y + 1.6);
  });
}

export function round(finish: Finish, x: number, y: number, across: number, down = across): Piece {
  const corners = Array.from({ length: 20 }, (_, index): Pair => {
    const angle = (index * Math.PI) / 10;
    return [x + Math.cos(angle) * across, y + Math.sin(angle) * down];
  });
  return { kind: 'solid', finish, corners };
}
