import {
  decay,
  drive,
  filter,
  generate,
  hertzAt,
  type Layer,
  mix,
  normalise,
  type Pitch,
  randoms,
  shape,
  swell,
  tone,
  type Wave,
} from './wave.ts';

/** The overtones of a struck steel plate, which fit no scale. */
const PLATE_MODES = [1, 1.47, 2.09, 2.56, 3.39, 4.18, 5.43];
const HIGHEST_MODE = 13_000;

/** Filtered noise. Its own settings seed it, so editing one recipe changes no other. */
export function hiss(
  pass: 'low' | 'band' | 'high',
  pitch: Pitch,
  seconds: number,
  resonance?: number,
): Wave {
  const white = generate(seconds, randoms(hertzAt(pitch, 0) + seconds * 1e5));
  return normalise(filter(white, pass, pitch, resonance));
}

/** The sharp front of a shot or a blow. */
export function crack(pitch: number, seconds: number): Wave {
  return decay(hiss('high', pitch, seconds));
}

/** Expanding gas, which darkens as it dies. */
export function blast(pitch: Pitch, seconds: number): Wave {
  return decay(filter(hiss('low', pitch, seconds, 0.9), 'high', 70));
}

/** The weight of a blow. Its harmonics carry it on small speakers. */
export function thump(pitch: Pitch, seconds: number): Wave {
  return decay(tone(pitch, seconds, 0.7), 0.0015);
}

export function metal(pitch: number, seconds: number): Wave {
  const modes = PLATE_MODES.filter((ratio) => pitch * ratio < HIGHEST_MODE).map(
    (ratio): Layer => [decay(tone(pitch * ratio, seconds / Math.sqrt(ratio))), ratio ** -0.6],
  );
  return normalise(mix(...modes));
}

/** One small part of a mechanism meeting another. */
export function clack(pitch: number, seconds = 0.05): Wave {
  const contact = decay(hiss('band', pitch * 1.6, seconds * 0.6, 1.5));
  return normalise(mix([contact, 1], [metal(pitch, seconds), 0.6]));
}

export function whoosh(pitch: Pitch, seconds: number, resonance = 2, crest = 0.4): Wave {
  return swell(filter(hiss('band', pitch, seconds, resonance), 'low', 7000), crest);
}

/** Cloth, grit or static: noise that comes in grains. */
export function rustle(pitch: Pitch, seconds: number, grainsASecond = 60): Wave {
  const grains = hiss('low', grainsASecond, seconds);
  const grainy = whoosh(pitch, seconds, 1.2, 0.3).map(
    (value, at) => value * Math.abs(grains[at] ?? 0),
  );
  return normalise(grainy);
}

/** Pieces falling, each later and fainter than the last. */
export function clatter(pitch: number, pieces: number, seconds: number): Wave {
  const random = randoms(pitch + pieces);
  const layers = Array.from({ length: pieces }, (_, piece): Layer => {
    const start = (seconds * (piece + 0.4 * Math.abs(random()))) / pieces;
    return [clack(pitch * 1.4 ** random(), 0.04), 1 - (0.85 * piece) / pieces, start];
  });
  return normalise(mix(...layers));
}

export function flutter(wave: Wave, cycles: number, depth = 0.6): Wave {
  return shape(wave, (done) => 1 - depth * Math.sin(Math.PI * cycles * done) ** 2);
}

export function servo(pitch: Pitch, seconds: number): Wave {
  return swell(flutter(filter(tone(pitch, seconds, 5), 'band', 900, 1.2), seconds * 45, 0.4));
}

/** A struck note whose two voices beat against each other. */
export function chime(pitch: number, seconds: number): Wave {
  return normalise(
    mix(
      [decay(tone(pitch, seconds, 0.5), 0.004), 1],
      [decay(tone(pitch * 1.005, seconds), 0.004), 0.5],
      [decay(tone(pitch * 4.01, seconds / 4), 0.002), 0.25],
      [decay(hiss('band', pitch * 3, 0.02, 2)), 0.2],
    ),
  );
}

/** Semitones from the D below middle C. Everything tuned is in D, so that overlaps agree. */
export function note(semitones: number): number {
  return 146.83 * 2 ** (semitones / 12);
}

export function run(semitones: readonly number[], gap: number, seconds: number): Wave {
  return mix(
    ...semitones.map((each, index): Layer => [chime(note(each), seconds), 1, index * gap]),
  );
}

/** A chord of detuned, brassy voices behind a filter. */
export function horns(pitches: readonly number[], seconds: number, opening: Pitch): Wave {
  const voices = pitches.flatMap((pitch) =>
    [0.996, 1, 1.005].map((detune): Layer => [tone(pitch * detune, seconds, 2.6), 1]),
  );
  return swell(filter(mix(...voices), 'low', opening, 1.1), 0.15);
}

/** A heart's two beats, as heard from inside. */
export function heartbeat(gap: number): Wave {
  return mix([thump([110, 55], 0.14), 1], [thump([130, 60], 0.12), 0.7, gap]);
}

/** Through a cheap, narrow channel. */
export function radio(wave: Wave): Wave {
  return normalise(filter(filter(drive(wave, 2.5), 'high', 450, 1), 'low', 3000, 1.2));
}

/** A small steel compartment: a scatter of echoes, and a flutter between two facing walls. */
export function room(wave: Wave, wet: number, seconds = 0.26): Wave {
  const random = randoms(7);
  const dull = filter(filter(wave, 'low', 4200), 'high', 180);
  const scattered = Array.from({ length: 240 }, (_, echo): Layer => {
    const progress = (echo + Math.abs(random())) / 240;
    return [dull, 0.2 * wet * random() * Math.exp(-4 * progress), 0.008 + progress * seconds];
  });
  const facing = [1, 2, 3, 4, 5].map((trip): Layer => [dull, wet * 0.5 ** trip, trip * 0.0113]);
  return mix([wave, 1], ...scattered, ...facing);
}
