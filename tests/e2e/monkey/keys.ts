import type { CDPSession } from '@playwright/test';

/** The codes by which the browser knows what a key does of itself, such as moving the focus. */
const NAMED: Readonly<Record<string, number>> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  ' ': 32,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Delete: 46,
  F1: 112,
};
const MODIFIERS = { Control: 2, Shift: 8 };

export const KEYS = [
  ...'abcdefghijklmnopqrstuvwxyz0123456789+-=[],./?;',
  ...Object.keys(NAMED),
  ...['Enter', 'Enter', 'Enter', 'Escape', 'Tab', 'Tab', 'Tab', 'Shift+Tab', 'Shift+ArrowRight'],
  ...['Control+z', 'Control+y', 'Control+s'],
];

/** Presses and releases a key. Unlike Playwright's keyboard, it waits for no reply in between. */
export function strike(devtools: CDPSession, chord: string) {
  const [, held, key] = /^(?:(\w+)\+)?(.+)$/.exec(chord);
  const event = { key, modifiers: MODIFIERS[held], windowsVirtualKeyCode: NAMED[key] };
  const text = key === 'Enter' ? '\r' : key.length === 1 && !held ? key : undefined;
  return Promise.all([
    devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', ...event, text }),
    devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event }),
  ]);
}
