import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AMBIENCES } from '../../src/audio/samples.ts';
import { SETTINGS } from '../../src/scenario/look.ts';

test.each(SETTINGS)('%s has an ambience to play', (setting) => {
  expect(existsSync(`assets/sounds/ambience/${AMBIENCES[setting]}.mp3`)).toBe(true);
});
