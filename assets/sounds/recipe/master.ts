import { drive, filter, peakOf, SAMPLE_RATE, samplesIn, type Wave } from './wave.ts';

/** A dry sound, and how loud it should be in decibels below full scale. */
export interface Recipe {
  readonly level: number;
  readonly wave: Wave;
}

/** Leaves room for the encoder's overshoot and for sounds that overlap. */
const CEILING = gainOf(-4);
const INAUDIBLE = gainOf(-42);

function gainOf(decibels: number): number {
  return 10 ** (decibels / 20);
}

/** The RMS of the loudest tenth of a second, less the deep bass that ears and laptops miss. */
function loudnessOf(wave: Wave): number {
  const window = samplesIn(0.1);
  const audible = filter(wave, 'high', 120, 0.5);
  let energy = 0;
  let loudest = 0;
  audible.forEach((value, at) => {
    energy += value ** 2 - (audible[at - window] ?? 0) ** 2;
    loudest = Math.max(loudest, energy);
  });
  return Math.sqrt(loudest / window);
}

/** Brings a wave to a loudness, or as near as it can come without passing the ceiling. */
export function atLevel(wave: Wave, level: number): Wave {
  const gain = Math.min(gainOf(level) / loudnessOf(wave), CEILING / peakOf(wave));
  return wave.map((value) => value * gain);
}

/** Removes any offset, cuts the inaudible tail, and fades the cut so that it does not click. */
export function trim(wave: Wave): Wave {
  const centred = filter(wave, 'high', 35);
  const floor = peakOf(centred) * INAUDIBLE;
  const end = centred.findLastIndex((value) => Math.abs(value) > floor);
  return centred.slice(0, end).map((value, at) => {
    const secondsLeft = (end - at) / SAMPLE_RATE;
    return value * Math.min(1, secondsLeft / 0.015);
  });
}

/** As conducted through a suit: no treble, no room, and the helmet's own boom. */
export function muffle(wave: Wave): Wave {
  const conducted = filter(filter(wave, 'low', 1500), 'low', 620, 1.3);
  return drive(conducted, 1.2);
}
