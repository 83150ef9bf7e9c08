import type { Layer, Wave } from '../wave.ts';

/**
 * A chord from the bass up, as in `D2 F3 A3`, and the tune over it, as in `A4:3 -:1`: each note
 * with its beats, and `-` for a rest.
 */
export type Bar = readonly [chord: string, tune?: string];

export interface Piece {
  readonly beatSeconds: number;
  readonly beatsInBar: number;
  readonly bars: readonly Bar[];
}

export type Instrument = (pitch: number, seconds: number) => Wave;

/** A bar as its players need it. */
export interface Measure {
  readonly index: number;
  readonly start: number;
  readonly seconds: number;
  readonly beatSeconds: number;
  readonly bass: number;
  readonly voices: readonly number[];
  readonly tune: string;
  /** From 0 at both ends of the piece to 1 at its height, two thirds of the way through. */
  readonly fervour: number;
}

const SEMITONES_FROM_C = 'C D EF G A B';

export function pitchOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note`);
  const shift = Number(accidental === '#') - Number(accidental === 'b');
  const fromA4 = SEMITONES_FROM_C.indexOf(letter) + shift - 9 + 12 * (Number(octave) - 4);
  return 440 * 2 ** (fromA4 / 12);
}

export function measuresOf({ beatSeconds, beatsInBar, bars }: Piece): Measure[] {
  const seconds = beatSeconds * beatsInBar;
  return bars.map(([chord, tune = ''], index) => {
    const [bass = 0, ...voices] = chord.split(' ').map(pitchOf);
    const fervour = Math.sin(Math.PI * ((index + 0.5) / bars.length) ** 1.6);
    return { index, start: index * seconds, seconds, beatSeconds, bass, voices, tune, fervour };
  });
}

export function melody(bar: Measure, instrument: Instrument, gain: number): Layer[] {
  let time = bar.start;
  return (bar.tune.match(/\S+/g) ?? []).flatMap((written): Layer[] => {
    const [name = '', beats] = written.split(':');
    const [start, seconds] = [time, Number(beats) * bar.beatSeconds];
    time += seconds;
    return name === '-' ? [] : [[instrument(pitchOf(name), seconds), gain, start]];
  });
}

/**
 * Breaks the chord into a figure that fills the bar evenly. In the pattern, `0` is the bass, `1` to
 * `4` are the voices, `5` to `8` the same an octave up, and `.` is a rest.
 */
export function figure(
  bar: Measure,
  pattern: string,
  instrument: Instrument,
  gain: number,
): Layer[] {
  const pitches = [bar.bass, ...bar.voices, ...bar.voices.map((pitch) => pitch * 2)];
  const step = bar.seconds / pattern.length;
  return [...pattern].flatMap((mark, place): Layer[] => {
    const pitch = pitches[Number(mark)];
    // A player leans on the bar's first note, and strikes no two of the rest alike.
    const touch = place === 0 ? 1 : 0.75 + 0.12 * Math.sin(2.4 * (place + 3 * bar.index));
    return pitch ? [[instrument(pitch, step), gain * touch, bar.start + place * step]] : [];
  });
}
