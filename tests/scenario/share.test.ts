import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { FileError } from '../../src/files/error.ts';
import { LARGEST_FILE } from '../../src/files/text.ts';
import { DEFAULT_SCENARIO, SCENARIOS } from '../../src/scenario/built-in.ts';
import { examineScenario } from '../../src/scenario/parse.ts';
import { packScenario, unpackScenario } from '../../src/scenario/share.ts';

const SEEDED = { seed: 3, numRuns: 300 };
const PACKED = packScenario(DEFAULT_SCENARIO);
const KEPT_LINK =
  'zVGxTsNADP0V5K5p1FaCoVvpyoAEEkPV4ZpzEkPuXDmXBIjyH_wPP4YvScvOxE32O_s9-7mHnMWZAFsIJYldVqZb1hl6I8SQQItSE3vYbhIgq1UZi5Bl0T9vHCqyn5Gb7y8F68Y5Ix-KP3d84xBDquhJCHPyBWwPxwSkqbDGUGsGeVOjBQUVCGMFZEaKqF2IaSkoVZAGEzAkl7CiotSRp-STPUaqyNFRyMpL5sw5Kiymp4SLNN2n6RjNWOwJ6DOq5p6cdYKJV7jx9oEcqdJtAh15j7ILM7JOgE-vmAVqr-pkx7C_OPPIElSMxaqLmr-Qj2a0WFKmDsxdXFka_38bd9ZoXbxKD--jlrqwHhIoURi2uanq6AK2GOfu9SjuFKs3WtKhObOf6KaLGTmRRyV0bGfRcTeN71aDZoXovcfZV6oqjht1Grz6qk1vcdvDcTgOyXW-p6CcbMT-abv7eNzrcmrtf1juOPwA';

test.each(SCENARIOS)('$id comes back from its link unchanged', (scenario) => {
  const packed = packScenario(scenario);
  expect(encodeURIComponent(packed)).toBe(packed);
  expect(unpackScenario(packed)).toEqual(scenario);
});

test('a link that was once shared still opens', () => {
  expect(unpackScenario(KEPT_LINK)).toMatchObject({
    name: 'Corridor Ø',
    map: ['#######', '#..C..#', '#######'],
    sides: [{ soldiers: [{ name: 'Ada', weapons: [{ rounds: 60 }] }] }, { name: 'Starboard' }],
  });
});

test('a link that is cut short is refused', () => {
  fc.assert(
    fc.property(fc.nat(PACKED.length - 1), (length) => {
      expect(() => unpackScenario(PACKED.slice(0, length))).toThrow(FileError);
    }),
    SEEDED,
  );
});

test('a mutated link is refused, or is still a playable scenario', () => {
  fc.assert(
    fc.property(fc.nat(PACKED.length), fc.nat(3), fc.string({ maxLength: 3 }), (at, cut, put) => {
      try {
        const scenario = unpackScenario(PACKED.slice(0, at) + put + PACKED.slice(at + cut));
        return examineScenario(scenario).problems.length === 0;
      } catch (error) {
        return error instanceof FileError;
      }
    }),
    SEEDED,
  );
});

test('a link past the limit is refused by name, packed or unpacked', () => {
  const swollen = Buffer.from(deflateSync(new Uint8Array(LARGEST_FILE + 1))).toString('base64url');
  expect(() => unpackScenario(swollen)).toThrow('16 MB');
  expect(() => unpackScenario('A'.repeat(LARGEST_FILE + 4))).toThrow('16 MB');
});

test('a link to a scenario with a problem names it', () => {
  const packed = packScenario({ ...DEFAULT_SCENARIO, map: ['.'] });
  expect(() => unpackScenario(packed)).toThrow('off the map');
});
