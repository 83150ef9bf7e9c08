import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileError } from '../../src/files/error.ts';
import { startMatch } from '../../src/match/match.ts';
import { openFile } from '../../src/match/open.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { rulesetsOffered } from '../../src/scenario/rulesets.ts';

const FILES = [
  'scenario-v1.json',
  'scenario-v2.json',
  'save-v1-fused.json',
  'save-v1-quality.json',
];

const pathsIn = (value, path = []) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
    : [];

/** A file cut short, with a byte changed, with a run taken out, or with one value made another. */
function mutations(bytes: Buffer) {
  const place = fc.nat(bytes.length - 1);
  const odd = fc.constantFrom(
    undefined,
    null,
    -1,
    0,
    3,
    127,
    1e99,
    0.5,
    '',
    '__proto__',
    '<b>',
    [],
    {},
    [[]],
    true,
  );
  return fc.oneof(
    place.map((at) => bytes.subarray(0, at)),
    fc.tuple(place, fc.nat(255)).map(([at, byte]) => Uint8Array.from(bytes).with(at, byte)),
    fc
      .tuple(place, fc.nat(40))
      .map(([at, run]) => Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + run)])),
    fc
      .tuple(fc.constantFrom(...pathsIn(JSON.parse(bytes)).slice(0, 2000)), odd)
      .map(([path, value]) => {
        const data = JSON.parse(bytes);
        path.slice(0, -1).reduce((inner, key) => inner[key], data)[path.at(-1)] = value;
        return Buffer.from(JSON.stringify(data));
      }),
  );
}

test.each(FILES)('%s, damaged, either opens and starts, or is refused by name', (name) => {
  const original = readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
  const whole = openFile(name, () => original);
  const property = fc.property(mutations(original), (bytes) => {
    try {
      const { scenario, problems, saved } = openFile(name, () => bytes);
      if (saved) expect(saved).toEqual(whole.saved);
      for (const ruleset of problems?.length === 0 ? rulesetsOffered(scenario, RULESETS) : [])
        expect(startMatch({ scenario, ruleset, seed: 1, fog: true }).view(0).round).toBeGreaterThan(
          0,
        );
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      expect(error.message).toMatch(new RegExp(`^${name}: [^\\n]{10,400}$`));
      expect(error.message).not.toMatch(/Invalid (input|option)|\[object/);
    }
  });
  // A save is slow to read, and its checksums meet most damage in the same way.
  fc.assert(property, { seed: 1, numRuns: whole.saved ? 120 : 400, endOnFailure: true });
});
