import { expect, test } from 'vitest';
import type { Impact } from '../../../src/battle/events.ts';
import { squareOf } from '../../../src/render/geometry.ts';
import { createScript } from '../../../src/render/motion/script.ts';
import { createTheatre } from '../../../src/render/motion/theatre.ts';
import { volleyOf } from '../../../src/render/motion/volley.ts';
import { at, fired, momentOf, PICTURE, struck, TARGET } from '../pictures.ts';

function landings(impact: Impact) {
  const timing = { start: 0, rate: 1, reducedMotion: false };
  const script = createScript(createTheatre(PICTURE), PICTURE, [momentOf(struck(impact))], timing);
  return volleyOf(script, fired('carbine', 'burst'), at(1.5)).map((round) => squareOf(round.at));
}

test('rounds end where the dice said', () => {
  expect(landings('wound')).toEqual([TARGET.at, TARGET.at, TARGET.at]);
  expect(landings('cover')).toEqual([at(8), at(8), at(8)]);
});

test('a miss flies on to the wall behind', () => {
  expect(landings('miss').map(({ x }) => x)).toEqual([12, 12, 12]);
});
