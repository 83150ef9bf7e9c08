import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, readSettings, writeSettings } from '../../src/ui/settings.ts';

const stored = (version: number) =>
  readFileSync(new URL(`../fixtures/settings-v${version}.json`, import.meta.url), 'utf8');
const STORED = stored(2);
const FIRST = { speed: 'fast', renderer: 'canvas', volume: 0.25, muted: true };

test('version 1 settings open whole, with the later switches off', () => {
  expect(readSettings(stored(1))).toEqual({ ...FIRST, showsThreats: false, showsThinking: false });
});

test('version 2 settings open whole, and are written back the same', () => {
  const settings = readSettings(STORED);
  expect(settings).toEqual({ ...FIRST, showsThreats: true, showsThinking: true });
  expect(JSON.parse(writeSettings(settings))).toEqual(JSON.parse(STORED));
});

test('one spoilt setting loses no other', () => {
  expect(readSettings(STORED.replace('0.25', '"loud"'))).toEqual({
    ...readSettings(STORED),
    volume: DEFAULT_SETTINGS.volume,
  });
});
