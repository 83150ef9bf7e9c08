import type { Locator, Page } from '@playwright/test';
import { PAD_BUTTONS, type PadButton } from '../../src/ui/input/table/control.ts';

/** Plugs in a gamepad that shows each queued state to one poll, however slow the frames are. */
export function plugIn(page: Page) {
  return page.evaluate(() => {
    window.pad = { queue: [], polls: 0, isPlugged: true };
    navigator.getGamepads = () => {
      window.pad.polls++;
      const { button, axes = [0, 0, 0, 0], done } = window.pad.queue.shift() ?? {};
      done?.();
      const buttons = Array.from({ length: 17 }, (_, place) => ({ pressed: place === button }));
      return window.pad.isPlugged ? [null, { mapping: 'standard', buttons, axes }] : [null];
    };
    dispatchEvent(new Event('gamepadconnected'));
  });
}

function send(page: Page, states: object[]) {
  return page.evaluate(
    (all) =>
      new Promise((done) => window.pad.queue.push(...all.flatMap((each) => [each, {}]), { done })),
    states,
  );
}

export function push(page: Page, ...buttons: PadButton[]) {
  return send(
    page,
    buttons.map((button) => ({ button: PAD_BUTTONS.indexOf(button) })),
  );
}

export function tilt(page: Page, axes: number[]) {
  return send(page, [{ axes }]);
}

/** Steers the focus to a control with the d-pad, as a player who can see it would. */
export async function steerTo(page: Page, control: Locator) {
  const visits = new Map<string, number>();
  for (let presses = 0; presses < 60; presses++) {
    const seen = await control.evaluate((goal) => {
      const from = document.activeElement.getBoundingClientRect();
      const to = goal.getBoundingClientRect();
      const across = to.x + to.width / 2 > from.x + from.width / 2 ? 'Right' : 'Left';
      const along = to.y > from.y ? 'Down' : 'Up';
      const isLevel = to.top < from.bottom && to.bottom > from.top;
      const ways = isLevel ? [across, along] : [along, across];
      return goal === document.activeElement
        ? null
        : { ways, at: `${to.x - from.x},${to.y - from.y}` };
    });
    if (!seen) return;
    const before = visits.get(seen.at) ?? 0;
    visits.set(seen.at, before + 1);
    await push(page, seen.ways[before % 2]);
  }
  throw new Error(`The d-pad does not reach ${control}`);
}
