import type { CDPSession, Page } from '@playwright/test';
import type { Sight } from './eyes.ts';
import { KEYS, strike } from './keys.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Hands {
  readonly page: Page;
  readonly devtools: CDPSession;
  /** From 0 up to 1. */
  random(): number;
}

/** Gives one input, and says what it was before it is sent. */
export type Input = (hands: Hands, sight: Sight) => readonly [string, () => Promise<unknown>];

const TEXTS = [
  ...['', ' ', '0', '1', '7', '-1', '0.5', '1,5', '12', '128'],
  ...['999999999999', '1e309', 'NaN', '4,10,5'],
  ...['<img src=x onerror=alert(1)>', '"\'\\', '%', '#/?&=', '(*[', '__proto__', 'constructor'],
  ...['Ødegård 李 🚀', 'مرحبا', 'line\nbreak', 'W'.repeat(300)],
];

const SIZES = [
  [390, 844],
  [844, 390],
  [768, 1024],
  [1024, 640],
  [1280, 720],
  [1440, 900],
];

const pick = <Item>({ random }: Hands, items: readonly Item[]) =>
  items[Math.floor(random() * items.length)];

const told = ({ x, y }: Point) => `${Math.round(x)},${Math.round(y)}`;

/** The middle of the window, where the board is, comes up most. */
function anywhere({ random }: Hands, { width, height }: Sight): Point {
  return { x: (width * (random() + random())) / 2, y: (height * (random() + random())) / 2 };
}

/** The browser takes events in the order that they were sent, so none waits for the last. */
function stroke({ devtools }: Hands, path: readonly Point[], button = 'left', times = 1) {
  const buttons = button === 'left' ? 1 : 2;
  const send = (type: string, { x, y }: Point, more: object) =>
    devtools.send('Input.dispatchMouseEvent', { type, x, y, ...more });
  const presses = Array.from({ length: times }, (_, time) => [
    send('mousePressed', path[0], { button, buttons, clickCount: time + 1 }),
    ...path.slice(1).map((point) => send('mouseMoved', point, { button, buttons })),
    send('mouseReleased', path.at(-1), { button, clickCount: time + 1 }),
  ]);
  return Promise.all(presses.flat());
}

const key: Input = (hands) => {
  const name = pick(hands, KEYS);
  return [`press ${name}`, () => strike(hands.devtools, name)];
};

const useControl: Input = (hands, sight) => {
  const { control } = sight;
  if (!control) return key(hands, sight);
  const { devtools } = hands;
  const name = `“${control.name}”`;
  if (control.kind === 'press') {
    const times = pick(hands, [1, 1, 1, 1, 1, 2]);
    return [`click ${name} ×${times}`, () => stroke(hands, [control], 'left', times)];
  }
  if (control.kind === 'slider') {
    const to = { x: anywhere(hands, sight).x, y: control.y };
    return [`slide ${name} to ${told(to)}`, () => stroke(hands, [control, to])];
  }
  if (control.kind === 'select') {
    const way = pick(hands, ['ArrowDown', 'ArrowDown', 'ArrowUp', 'PageDown', 'Home', 'End']);
    return [`choose ${name} by ${way}`, () => strike(devtools, way)];
  }
  const [text, ending] = [pick(hands, TEXTS), pick(hands, ['Tab', 'Enter'])];
  const type = () =>
    Promise.all([
      devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', commands: ['selectAll'] }),
      text ? devtools.send('Input.insertText', { text }) : strike(devtools, 'Delete'),
      strike(devtools, ending),
    ]);
  return [`type ${JSON.stringify(text.slice(0, 30))} in ${name}, then ${ending}`, type];
};

const click: Input = (hands, sight) => {
  const [point, button] = [anywhere(hands, sight), pick(hands, ['left', 'left', 'left', 'right'])];
  return [`${button} click at ${told(point)}`, () => stroke(hands, [point], button)];
};

const tap: Input = (hands, sight) => {
  const point = anywhere(hands, sight);
  const send = (type: string, touchPoints: Point[]) =>
    hands.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  return [
    `tap at ${told(point)}`,
    () => Promise.all([send('touchStart', [point]), send('touchEnd', [])]),
  ];
};

const hover: Input = (hands, sight) => {
  const { x, y } = anywhere(hands, sight);
  const event = { type: 'mouseMoved', x, y } as const;
  return [`point at ${told(event)}`, () => hands.devtools.send('Input.dispatchMouseEvent', event)];
};

const drag: Input = (hands, sight) => {
  const path = [anywhere(hands, sight), anywhere(hands, sight), anywhere(hands, sight)];
  return [`drag ${path.map(told).join(' → ')}`, () => stroke(hands, path)];
};

const wheel: Input = (hands, sight) => {
  const [point, deltaY] = [anywhere(hands, sight), pick(hands, [-900, -120, 120, 900])];
  const event = { type: 'mouseWheel', ...point, deltaX: 0, deltaY };
  return [
    `wheel ${deltaY} at ${told(point)}`,
    () => hands.devtools.send('Input.dispatchMouseEvent', event),
  ];
};

const resize: Input = (hands) => {
  const [width, height] = pick(hands, SIZES);
  return [`resize to ${width}×${height}`, () => hands.page.setViewportSize({ width, height })];
};

const travel: Input = (hands) => {
  const way = pick(hands, ['Back', 'Back', 'Forward']);
  const go = `if (navigation.canGo${way}) history.${way.toLowerCase()}()`;
  return [`go ${way}`, () => hands.page.evaluate(go)];
};

/** How many of a hundred inputs that are not aimed at a control are of each kind. */
const SHARES: readonly (readonly [Input, number])[] = [
  [key, 62],
  [click, 25],
  [drag, 4],
  [tap, 4],
  [hover, 2],
  [wheel, 3],
];
const BAG = SHARES.flatMap(([input, share]) => Array<Input>(share).fill(input));

/** Inputs to be given at once, as by someone who does not wait for the screen. */
export function flurry(hands: Hands, length: number) {
  const first = pick(hands, [...Array<Input>(23).fill(useControl), resize, travel]);
  return [first, ...Array.from({ length: length - 1 }, () => pick(hands, BAG))];
}
