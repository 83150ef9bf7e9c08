import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { SCENARIO_OUTLINE } from '../../src/scenario/parse.ts';

const MAPS = new URL('../../maps/', import.meta.url);

test('the published JSON Schema is that of the format', async () => {
  const text = `${JSON.stringify(SCENARIO_OUTLINE, null, 2)}\n`;
  await expect(text).toMatchFileSnapshot('../../docs/scenario.schema.json');
});

test.each(readdirSync(MAPS))('%s meets it, and would not with a stray key', (name) => {
  const published = z.fromJSONSchema(SCENARIO_OUTLINE);
  const data = JSON.parse(readFileSync(new URL(name, MAPS), 'utf8'));
  expect(published.safeParse(data).error).toBeUndefined();
  expect(published.safeParse({ ...data, colour: 'red' }).success).toBe(false);
});
