import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, readSettings, writeSettings } from '../../src/ui/settings.ts';

const STORED = readFileSync(new URL('../fixtures/settings-v1.json', import.meta.url), 'utf8');

test('version 1 settings open whole, and are written back the same', () => {
  const settings = readSettings(STORED);
  expect(settings).toEqual({ speed: 'fast', renderer: 'canvas', volume: 0.25, muted: true });
  expect(JSON.parse(writeSettings(settings))).toEqual(JSON.parse(STORED));
});

test('one spoilt setting loses no other', () => {
  expect(readSettings(STORED.replace('0.25', '"loud"'))).toEqual({
    ...readSettings(STORED),
    volume: DEFAULT_SETTINGS.volume,
  });
});
