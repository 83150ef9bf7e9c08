import { seededFaces } from '../../../src/dice/generator.ts';

export const SAMPLE_RATE = 32_000;

export type Wave = Float64Array;

/** A wave, its gain, and the second at which it starts. */
export type Layer = readonly [wave: Wave, gain: number, start?: number];

/** A frequency in hertz: steady, or gliding from one to another. */
export type Pitch = number | readonly [from: number, to: number];

export function samplesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function generate(seconds: number, valueAt: (time: number) => number): Wave {
  return Float64Array.from({ length: samplesIn(seconds) }, (_, at) => valueAt(at / SAMPLE_RATE));
}

/** Numbers from -1 to 1, the same on every run. */
export function randoms(seed: number): () => number {
  const faces = seededFaces(Math.round(seed));
  return () => (faces(65_535) - 32_768) / 32_767;
}

export function hertzAt(pitch: Pitch, progress: number): number {
  return typeof pitch === 'number' ? pitch : pitch[0] * (pitch[1] / pitch[0]) ** progress;
}

/** A sine, to which `brightness` adds harmonics by modulating its own phase. */
export function tone(pitch: Pitch, seconds: number, brightness = 0): Wave {
  let phase = 0;
  return generate(seconds, (time) => {
    phase += (2 * Math.PI * hertzAt(pitch, time / seconds)) / SAMPLE_RATE;
    return Math.sin(phase + brightness * Math.sin(phase));
  });
}

/** A state-variable filter, which stays stable as its pitch glides. */
export function filter(
  wave: Wave,
  pass: 'low' | 'band' | 'high',
  pitch: Pitch,
  resonance = 0.7,
): Wave {
  let bandState = 0;
  let lowState = 0;
  return wave.map((input, at) => {
    const gain = Math.tan((Math.PI * hertzAt(pitch, at / wave.length)) / SAMPLE_RATE);
    const feedback = 1 / resonance + gain;
    const high = (input - feedback * bandState - lowState) / (1 + gain * feedback);
    const band = gain * high + bandState;
    const low = gain * band + lowState;
    bandState = gain * high + band;
    lowState = gain * band + low;
    return { low, band, high }[pass];
  });
}

/** Multiplies a wave by a gain that depends on its progress, from 0 to 1. */
export function shape(wave: Wave, gainAt: (progress: number) => number): Wave {
  return wave.map((value, at) => value * gainAt(at / wave.length));
}

/** Rises within `attack` seconds, then dies away to nothing. */
export function decay(wave: Wave, attack = 0.0005): Wave {
  const rise = samplesIn(attack) / wave.length;
  return normalise(
    shape(wave, (done) => Math.min(1, done / rise) * Math.exp(-4 * done) * (1 - done)),
  );
}

/** Grows from nothing to a crest at the given progress, and falls back. */
export function swell(wave: Wave, crest = 0.4): Wave {
  const warp = Math.log(0.5) / Math.log(crest);
  return normalise(shape(wave, (done) => Math.sin(Math.PI * done ** warp) ** 2));
}

export function mix(...layers: readonly Layer[]): Wave {
  const ends = layers.map(([wave, , start = 0]) => samplesIn(start) + wave.length);
  const sum = new Float64Array(Math.max(...ends));
  for (const [wave, gain, start = 0] of layers) {
    const offset = samplesIn(start);
    wave.forEach((value, at) => {
      sum[offset + at] = (sum[offset + at] ?? 0) + value * gain;
    });
  }
  return sum;
}

export function peakOf(wave: Wave): number {
  return wave.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);
}

export function normalise(wave: Wave): Wave {
  const peak = peakOf(wave);
  return wave.map((value) => value / peak);
}

/** Squashes the peaks, as a loud noise does to a microphone. It fuses layers into one blow. */
export function drive(wave: Wave, amount: number): Wave {
  return normalise(normalise(wave).map((value) => Math.tanh(value * amount)));
}
