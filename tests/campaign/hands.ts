import { expect } from 'vitest';
import { freshHand } from '../../src/campaign/hand.ts';
import { withHealth } from '../../src/campaign/health/health.ts';
import { scribeFor } from '../../src/campaign/journal.ts';
import { scriptedFaces } from '../../src/dice/generator.ts';
import { TROOPER } from '../table.ts';

/** A trooper, whose attributes are 9 and whose maximum damage is 27. */
export function hand({ levels = {}, health = {}, experience = {}, id = 0, ...rest } = {}) {
  const character = {
    ...TROOPER,
    name: `No. ${id}`,
    hero: false,
    weapons: [{ id: 'assault-rifle', rounds: 45, mods: [] }],
    grenades: 0,
    kit: [],
    levels: { ...TROOPER.levels, ...levels },
    ...rest,
  };
  const fresh = withHealth(freshHand(id, character, 1), health);
  return { ...fresh, experience: { ...fresh.experience, ...experience } };
}

/** Runs something with a scribe who must use exactly these dice. */
export function rolling(dice, run) {
  const faces = scriptedFaces(dice);
  const result = run(scribeFor(faces, () => {}));
  expect(faces.unused()).toEqual([]);
  return result;
}
