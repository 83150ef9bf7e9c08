import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { controlFor, keyOf, rebind, rivalsOf } from '../../../src/ui/input/bindings.ts';
import { chordsOf, labelOf } from '../../../src/ui/input/chords.ts';
import { helpLines } from '../../../src/ui/input/help/lines.ts';
import { EVERYWHERE } from '../../../src/ui/input/table/control.ts';
import { CONTROL_IDS, CONTROLS, overlayControl } from '../../../src/ui/input/table/index.ts';
import { LENSES } from '../../../src/ui/sandbox/lenses/index.ts';

const SHIFT = { shiftKey: true };
const ALT_GR = { ctrlKey: true, altKey: true };

describe('a key press in battle', () => {
  test.each([
    ['QWERTY', 't', 'KeyT', {}, 'next-target'],
    ['QWERTY', 'T', 'KeyT', SHIFT, 'previous-target'],
    ['Caps Lock', 'T', 'KeyT', {}, 'next-target'],
    ['QWERTY', '!', 'Digit1', SHIFT, 'threats'],
    ['QWERTY', '@', 'Digit2', SHIFT, undefined],
    ['QWERTY', '=', 'Equal', {}, 'zoom-in'],
    ['QWERTY', ' ', 'Space', {}, 'skip'],
    ['a Mac', 'z', 'KeyZ', { metaKey: true }, 'undo'],
    ['the browser', 'r', 'KeyR', { ctrlKey: true }, undefined],
    ['the browser', '+', 'Equal', { ctrlKey: true }, undefined],
    ['the browser', 'ArrowLeft', 'ArrowLeft', { altKey: true }, undefined],
    ['the browser', '1', 'Digit1', { altKey: true }, undefined],
    ['AZERTY', '&', 'Digit1', {}, 'shot'],
    ['AZERTY', 'é', 'Digit2', {}, 'burst'],
    ['AZERTY', '6', 'Digit6', SHIFT, 'blast'],
    ['AZERTY', 'z', 'KeyW', {}, 'undo'],
    ['AZERTY', ']', 'Minus', ALT_GR, 'next-action'],
    ['AZERTY', 'Dead', 'BracketLeft', {}, undefined],
    ['QWERTZ', '/', 'Digit7', SHIFT, 'lab'],
    ['Russian', 'у', 'KeyE', {}, 'pass'],
  ])('on %s, %s (%s, %j) is %s', (_, key, code, held, control) => {
    expect(controlFor(chordsOf({ key, code, ...held }), 'battle', {})).toBe(control);
  });
});

describe('rebinding', () => {
  test('swaps with whatever had the key on the same screen, and swapping back stores nothing', () => {
    const { bound, says } = rebind('pass', 'Q', {});
    expect(bound).toEqual({ pass: 'Q', rally: 'E' });
    expect(says).toBe('“End the turn” is now Q. “Rally” (battle) had it, and is now E.');
    expect(rebind('pass', 'E', bound).bound).toEqual({});
  });

  test('takes a key from a control that only has it as a spare', () => {
    expect(controlFor(['='], 'battle', rebind('pass', '=', {}).bound)).toBe('pass');
  });

  test.each([
    ['pass', 'Ctrl+W', 'belongs to the browser'],
    ['pass', 'F1', 'cannot be changed'],
    ['watch', 'F', 'cannot take 5 from “Overlay 5” (sandbox)'],
  ])('%s to %s is refused as: %s', (id, chord, reason) => {
    const { bound, says } = rebind(id, chord, {});
    expect(bound).toBeNull();
    expect(says).toContain(reason);
  });

  test('never leaves two controls of one screen on one key', () => {
    const ids = CONTROL_IDS.filter((id) => CONTROLS[id].key && !CONTROLS[id].isFixed);
    const change = fc.tuple(fc.constantFrom(...ids), fc.constantFrom(...CONTROL_IDS));
    const property = fc.property(fc.array(change, { maxLength: 12 }), (changes) => {
      const bound = changes.reduce(
        (soFar, [id, from]) => rebind(id, keyOf(from, soFar) ?? 'F2', soFar).bound ?? soFar,
        {},
      );
      expect(CONTROL_IDS.flatMap((id) => rivalsOf(id, bound))).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 40, examples: [[[]]] });
  });
});

test('the help covers each screen and device, with the keys as they are bound', () => {
  for (const scope of EVERYWHERE)
    for (const device of ['keyboard', 'mouse', 'touch', 'pad'])
      expect(helpLines(scope, device, {}).length).toBeGreaterThan(1);
  const [cursor] = helpLines('battle', 'keyboard', { up: 'W' });
  expect(cursor.inputs).toEqual(['W', '↓', '←', '→']);
  expect(['Ctrl+Shift+Z', '+', 'Ctrl++'].map(labelOf)).toEqual(['Ctrl Shift Z', '+', 'Ctrl +']);
});

test('each of the sandbox’s overlays has a control', () => {
  for (const place of LENSES.keys()) expect(CONTROL_IDS).toContain(overlayControl(place));
});
