import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPlayer } from '../../../src/render/motion/player.ts';
import { createTheatre } from '../../../src/render/motion/theatre.ts';
import { EXPLODED, momentOf, PICTURE } from '../pictures.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A screen that never draws a frame, like a hidden tab's. */
function unseen(panTime = 0) {
  const theatre = createTheatre({ ...PICTURE, figures: [] });
  const screen = { reducedMotion: false, wake() {}, follow: () => panTime };
  return { theatre, player: createPlayer(theatre, screen) };
}

test('an event ends on its picture though no frame is drawn', async () => {
  const { theatre, player } = unseen(300);
  const playing = player.play(momentOf(EXPLODED), [], 'normal');
  await vi.runAllTimersAsync();
  await playing;
  expect(theatre.picture).toBe(PICTURE);
});

test('an instant event sets nothing going', async () => {
  const { theatre, player } = unseen();
  await player.play(momentOf(EXPLODED), [], 'instant');
  expect(theatre).toMatchObject({ picture: PICTURE, effects: [], acts: [], marks: [] });
});

test('stopping ends the event that is playing, and any after it', async () => {
  const { player } = unseen();
  const playing = player.play(momentOf(EXPLODED), [], 'normal');
  player.stop();
  await playing;
  await player.play(momentOf(EXPLODED), [], 'normal');
  expect(vi.getTimerCount()).toBe(0);
});
