import type { Figure } from '../battle/figure.ts';
import type { PerSide } from '../battle/state.ts';

export const SIDE_COLOURS: PerSide<string> = ['#46c2ff', '#ff8a3d'];

export const WOUND_COLOURS: Readonly<Record<NonNullable<Figure['wound']>, string>> = {
  light: '#ffb08a',
  severe: '#ff6a55',
  mortal: '#d6246e',
};

export const COLOURS = {
  suppression: '#ffd24a',
  momentum: '#c9a6ff',
  objective: '#6fe3a5',
  danger: '#ff6a55',
  dangerToAi: '#ff8ad8',
  hero: '#ffe9a3',
  bright: '#f2f8fc',
  dim: '#8aa2b8',
  ink: '#070b11',
  softCover: '#d9c08c',
  flame: '#ffb347',
  spark: '#ffe2a0',
  smoke: '#8d97a1',
  laser: '#ff4f8b',
  charge: '#8ff0ff',
  torch: '#fff3cf',
  vacuum: '#b5e3ee',
} as const;

/** A six-digit hex colour, made translucent. */
export function faded(colour: string, alpha: number): string {
  return colour + hexByte(alpha * 255);
}

/** A six-digit hex colour, moved part of the way toward another. */
export function blended(colour: string, toward: string, amount: number): string {
  const channel = (hex: string, at: number): number => Number.parseInt(hex.slice(at, at + 2), 16);
  const bytes = [1, 3, 5].map((at) =>
    hexByte(channel(colour, at) * (1 - amount) + channel(toward, at) * amount),
  );
  return `#${bytes.join('')}`;
}

function hexByte(value: number): string {
  return Math.round(value).toString(16).padStart(2, '0');
}
