import { seededFaces } from '../../src/dice/generator.ts';
import { HEADINGS, moved } from './directions.ts';
import { playEpisode } from './episode.ts';

/** Weights nudged at random, against the opposite nudge or against a player. */
export function playTrial({ seed, ruleset, opponent, weights }) {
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
    rival: opponent === 'self' ? opposite : opponent,
  });
  return { ...episode, nudge, ruleset, opponent };
}
