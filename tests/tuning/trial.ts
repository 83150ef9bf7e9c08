import { seededFaces } from '../../src/dice/generator.ts';
import { HEADINGS, moved } from './directions.ts';
import { playEpisode } from './episode.ts';

/** Weights nudged at random, against the opposite nudge. */
export function playTrial({ seed, ruleset, weights }) {
  const faces = seededFaces(seed, 1);
  const nudge = HEADINGS.map(() => 2 * faces(2) - 3);
  const opposite = moved(
    weights,
    nudge.map((step) => -step),
  );
  const episode = playEpisode({
    seed,
    ruleset,
    gravity: seed % 4 < 2 ? 'gravity' : 'zero-g',
    side: seed % 2,
    weights: moved(weights, nudge),
    rival: opposite,
  });
  return { ...episode, nudge };
}
