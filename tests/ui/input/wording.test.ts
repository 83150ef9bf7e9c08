import { expect, test } from 'vitest';
import { reworded } from '../../../src/ui/input/wording.ts';

const FIRE = 'Point at an enemy, then click him. Click again, or click to fire.';

test.each([
  ['mouse', FIRE],
  ['touch', 'Tap an enemy, then tap him. Tap again, or tap to fire.'],
  ['pad', 'Put the cursor on an enemy, then press A on him. Press A again, or press A to fire.'],
])('an instruction is worded for the %s', (device, worded) => {
  expect(reworded(FIRE, device, 'A')).toBe(worded);
});
