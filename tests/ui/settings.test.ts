import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, readSettings, writeSettings } from '../../src/ui/settings.ts';

const stored = (version: number) =>
  readFileSync(new URL(`../fixtures/settings-v${version}.json`, import.meta.url), 'utf8');
const STORED = stored(4);
const FIRST = { speed: 'fast', renderer: 'canvas', volume: 0.25, muted: true };
const SECOND = { ...FIRST, showsThreats: true, showsThinking: true };
const THIRD = { ...SECOND, showsTips: false, seenTips: ['H6', 'B14'] };
const MIX = { effectsVolume: 1, ambienceVolume: 1, musicVolume: 0.6 };
const USUAL_AIDS = { ...MIX, motion: 'system', textScale: 1, keys: {}, playsTitleBattle: true };
const EVERY_TIP = { ...USUAL_AIDS, showsTips: true, seenTips: [] };

test('version 1 settings open whole, with advice off and every tip to come', () => {
  expect(readSettings(stored(1))).toEqual({
    ...FIRST,
    showsThreats: false,
    showsThinking: false,
    ...EVERY_TIP,
  });
});

test('version 2 settings open whole, with every tip to come', () => {
  expect(readSettings(stored(2))).toEqual({ ...SECOND, ...EVERY_TIP });
});

test('version 3 settings open whole, with the usual mix, text, motion and keys', () => {
  expect(readSettings(stored(3))).toEqual({ ...THIRD, ...USUAL_AIDS });
});

test('version 4 settings open whole, and are written back the same', () => {
  const settings = readSettings(STORED);
  expect(settings).toMatchObject({ ...THIRD, musicVolume: 0, motion: 'reduced', textScale: 1.5 });
  expect(JSON.parse(writeSettings(settings))).toEqual(JSON.parse(STORED));
});

test('one spoilt setting loses no other', () => {
  expect(readSettings(STORED.replace('0.25', '"loud"'))).toEqual({
    ...readSettings(STORED),
    volume: DEFAULT_SETTINGS.volume,
  });
});
