import { MUSIC_SECONDS, type Music } from '../../../../src/audio/samples.ts';
import { looped } from '../loop.ts';
import type { Recipe } from '../master.ts';
import type { Layer } from '../wave.ts';
import { bass, drum, glass, horn, inHall, piano, pluck, strings } from './band.ts';
import { figure, type Measure, measuresOf, melody } from './notation.ts';
import { PIECES } from './pieces.ts';

interface Arrangement {
  readonly level: number;
  /** The hall's gain, in decibels. */
  readonly wet: number;
  play(bar: Measure): Layer[];
}

/** Of some figures from the sparest to the busiest, the one for this point in the piece. */
function byFervour({ fervour }: Measure, ...patterns: readonly string[]): string {
  return patterns[Math.floor(fervour * 0.999 * patterns.length)] ?? '';
}

export const ARRANGEMENTS: Readonly<Record<Music, Arrangement>> = {
  title: {
    level: -18,
    wet: -2,
    play: (bar) => [
      strings(bar, 0.8),
      ...figure(bar, '0', bass, 0.2),
      ...figure(bar, byFervour(bar, '1.3.6...', '1.34.6.4', '12346434'), piano, 0.2),
      ...melody(bar, horn, 0.3 + 0.1 * bar.fervour),
    ],
  },
  ship: {
    level: -20,
    wet: -5,
    play: (bar) => [
      strings(bar, 0.15 + 0.3 * bar.fervour),
      ...figure(bar, '0', bass, 0.14),
      ...figure(bar, byFervour(bar, '1.3.4.', '1.342.', '123432'), piano, 0.2),
      ...melody(bar, piano, 0.42),
    ],
  },
  battle: {
    level: -23,
    wet: -6,
    play: (bar) => [
      strings(bar, 0.6),
      ...figure(bar, '0', bass, 0.1),
      ...figure(bar, byFervour(bar, '0..0....', '0..0..0.', '0.00.00.'), pluck, 0.34),
      ...figure(bar, byFervour(bar, '.', '0.......', '0......0'), drum, 0.3),
      ...melody(bar, horn, 0.2),
    ],
  },
  space: {
    level: -22,
    wet: 0,
    play: (bar) => [
      strings(bar, 0.7),
      ...figure(bar, '0', bass, 0.18),
      ...figure(bar, byFervour(bar, '5..7..8...', '5.67.8.7..', '5678767876'), glass, 0.11),
      ...figure(bar, byFervour(bar, '.', '0.....0...', '0..0..0.0.'), pluck, 0.2),
      ...melody(bar, horn, 0.26),
    ],
  },
};

export function perform(music: Music): Recipe {
  const { level, wet, play } = ARRANGEMENTS[music];
  const layers = measuresOf(PIECES[music]).flatMap(play);
  return { level, wave: looped(inHall(layers, wet), MUSIC_SECONDS[music]) };
}
