import { existsSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PIECES } from '../../assets/sounds/recipe/music/pieces.ts';
import { ambienceAround } from '../../src/audio/hearing.ts';
import { samplesFor } from '../../src/audio/needs.ts';
import { MUSIC_SECONDS } from '../../src/audio/samples.ts';
import { viewOf } from '../../src/battle/view.ts';
import { DEFAULT_RULESET } from '../../src/rulesets/index.ts';
import { DEFAULT_SCENARIO } from '../../src/scenario/built-in.ts';
import { deploy } from '../../src/scenario/deploy.ts';
import { SETTINGS } from '../../src/scenario/look.ts';
import { OURS, PICTURE, vented } from './moments.ts';

const pathOf = (file: string) => `assets/sounds/${file}.mp3`;

test.each([...SETTINGS, 'space', 'ship'])('%s has an ambience of its own', (name) => {
  expect(existsSync(pathOf(`ambience/${name}`))).toBe(true);
});

test('a side with nobody in air hears its own breath in place of the room', () => {
  const picture = vented([OURS.at]);
  expect(ambienceAround('cargo', 0, PICTURE)).toBe('cargo');
  expect([0, 1, null].map((side) => ambienceAround('cargo', side, picture))).toEqual([
    'hull',
    'cargo',
    'cargo',
  ]);
  expect(ambienceAround('ice', 0, vented())).toBe('ice');
});

test.each(Object.entries(PIECES))(
  'the %s music is looped at the end of its last bar',
  (name, piece) => {
    expect(piece.bars.length * piece.beatsInBar * piece.beatSeconds).toBeCloseTo(
      MUSIC_SECONDS[name],
    );
    for (const [, tune = ''] of piece.bars) {
      const beats = [...tune.matchAll(/:(\S+)/g)].reduce((sum, [, each]) => sum + Number(each), 0);
      expect(beats).toBeLessThanOrEqual(piece.beatsInBar);
    }
  },
);

test('the sound of the title and the first battle is under 540 kB', () => {
  const view = viewOf(deploy(DEFAULT_SCENARIO, DEFAULT_RULESET, true), null);
  const files = [
    ...samplesFor(view),
    'music/title',
    'music/battle',
    `ambience/${DEFAULT_SCENARIO.setting}`,
  ];
  expect(files.reduce((sum, file) => sum + statSync(pathOf(file)).size, 0)).toBeLessThan(540_000);
  expect(files.filter((file) => /^suit|mount-|laser/.test(file))).toEqual([]);
});
