import { expect, test } from 'vitest';
import { downOn, pressesOf } from '../../../src/ui/input/pad/presses.ts';
import { cheapest, effort } from '../../../src/ui/input/spatial.ts';
import { DIRECTIONS } from '../../../src/ui/input/steering.ts';

test.each([
  [[0.3, 0.3], []],
  [[0.9, -0.4], ['Right']],
  [[-0.2, -0.7], ['Up']],
])('the left stick at %j is %j', (axes, down) => {
  expect(downOn({ axes, buttons: [] })).toEqual(down);
});

test('a held button is pressed once, and repeats after a pause', () => {
  let held = new Map();
  const heard = [0, 16, 340, 360, 400, 480].map((now) => {
    const next = pressesOf(['Down', 'Down'], held, now);
    held = next.held;
    return next.presses.map(({ isRepeat }) => (isRepeat ? 'again' : 'pressed')).join();
  });
  expect(heard).toEqual(['pressed', '', '', 'again', '', 'again']);
  expect(pressesOf([], held, 500).held.size).toBe(0);
});

const box = (left, top, width = 100) => ({ left, top, right: left + width, bottom: top + 40 });
const MENU = {
  wide: box(0, 0, 320),
  a: box(0, 50),
  b: box(110, 50),
  c: box(220, 50),
  foot: box(220, 300),
};

test.each([
  ['wide', 'down', 'a'],
  ['a', 'right', 'b'],
  ['c', 'up', 'wide'],
  ['a', 'down', 'foot'],
  ['foot', 'up', 'c'],
  ['c', 'right', undefined],
  ['wide', 'up', undefined],
])('from %s, %s leads to %s', (from, way, to) => {
  const others = Object.keys(MENU).filter((name) => name !== from);
  expect(cheapest(others, (name) => effort(MENU[from], MENU[name], DIRECTIONS[way]))).toBe(to);
});
