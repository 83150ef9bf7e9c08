import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPlayback } from '../../src/ui/battle/playback.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** An opening and four commands, of which the second shows nothing and the third begins a round. */
function reel() {
  const shown = [];
  const playback = createPlayback({
    moves: ['roundBegan', 'moved', 'turnSpent', 'roundBegan', 'ended'].map((type) => ({
      events: [{ type }],
    })),
    pause: { usual: 100, least: 10 },
    ended: new AbortController().signal,
    isEventful: (moment) => moment !== 2,
    cutTo: (moment) => shown.push(`cut ${moment}`),
    playTo(moment) {
      shown.push(`play ${moment}`);
      return new Promise((resolve) => setTimeout(resolve, 50));
    },
    skip: () => shown.push('skip'),
  });
  return { playback, shown };
}

test('it plays to the end past what cannot be seen, and then starts again', async () => {
  const { playback, shown } = reel();
  expect(playback.rounds).toEqual([0, 3]);
  playback.togglePlaying();
  await vi.runAllTimersAsync();
  expect(shown.splice(0)).toEqual(['play 1', 'play 3', 'play 4']);
  expect([playback.playing.value, playback.busy.value]).toEqual([false, false]);
  playback.togglePlaying();
  expect(shown).toEqual(['cut 0', 'play 1']);
});

test('steps back pass over what cannot be seen, and stop at the opening', () => {
  const { playback, shown } = reel();
  playback.seek(99);
  for (let step = 0; step < 4; step++) playback.stepBack();
  expect(shown).toEqual(['cut 4', 'cut 3', 'cut 1', 'cut 0', 'cut 0']);
});

test('what is asked during an animation hurries it, and one cut then shows the last wish', async () => {
  const { playback, shown } = reel();
  playback.togglePlaying();
  playback.seek(3);
  playback.stepOn();
  await vi.runAllTimersAsync();
  expect(shown).toEqual(['play 1', 'skip', 'skip', 'cut 4']);
  expect(playback.playing.value).toBe(false);
});
