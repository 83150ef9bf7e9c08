import { expect, test } from 'vitest';
import { liftClear } from '../../src/ui/hud/callout-label.tsx';

const label = (left: number, top: number) => ({ left, right: left + 100, top, bottom: top + 20 });

test.each([
  ['one to the side', [label(100, 100)], 0],
  ['one well above', [label(0, 50)], 0],
  ['one on the same square', [label(0, 100)], 22],
  ['one on the next square', [label(43, 100)], 22],
  ['one that it would meet on rising', [label(0, 70), label(43, 100)], 52],
  ['a stack with a gap in it', [label(0, 100), label(0, 56)], 22],
])('a floating word keeps clear of %s', (_, others, lift) => {
  expect(liftClear(label(0, 100), others)).toBe(lift);
});
