import { render } from 'preact';
import { device } from '../device.ts';
import { WAY_BACK } from '../menu-keys.ts';
import { CONTROLS } from '../table/index.ts';
import { type Mode, modeNow, offeredControls } from './obey.ts';
import './pad.css';

type Hint = readonly [button: string, does: string];

const ROAMING: readonly Hint[] = [
  ['D-pad', 'Move'],
  ['A', 'Press'],
];

const BY_MODE: Readonly<Record<Mode, readonly Hint[]>> = {
  board: [['View', 'Panels']],
  panels: [...ROAMING, ['B', 'Board']],
  dialog: [...ROAMING, ['B', 'Close'], ['Right stick', 'Scroll']],
  menu: [...ROAMING, ['Right stick', 'Scroll']],
  field: [
    ['D-pad', 'Change'],
    ['A', 'Done'],
  ],
};

const bar = Object.assign(document.createElement('aside'), {
  className: 'pad-hints',
  popover: 'manual',
  ariaLabel: 'Gamepad buttons',
});
let shown = '';

function hintsNow(): Hint[] {
  const mode = modeNow();
  const own = BY_MODE[mode];
  if (mode === 'dialog' || mode === 'field') return [...own];
  const offered = offeredControls().map((id) => CONTROLS[id]);
  const screens = offered.flatMap(({ pad = '', name, family }): Hint[] => {
    const isRoaming = mode !== 'board' && (pad === 'A' || pad === 'B');
    if (isRoaming || /^(Up|Down|Left|Right)$/.test(pad)) return [];
    const fellows = offered.filter((other) => other.family === family).map((other) => other.pad);
    return [family && fellows.length > 1 ? [fellows.join(' '), family] : [pad, name]];
  });
  const back: Hint[] = mode === 'menu' && document.querySelector(WAY_BACK) ? [['B', 'Back']] : [];
  const all = mode === 'board' ? [...screens, ...own] : [...own, ...back, ...screens];
  return [...all, ['Start', 'Controls'] as const].filter(
    ([button], place, hints) => hints.findIndex(([other]) => other === button) === place,
  );
}

/** Lists what the buttons do just now along the foot of the screen, while the gamepad is in use. */
export function showHints(): void {
  const hints = device.value === 'pad' ? hintsNow() : [];
  const dialogs = document.querySelectorAll('dialog:modal').length;
  const next = JSON.stringify([hints, dialogs]);
  if (next === shown) return;
  shown = next;
  // Shown afresh, it comes out over a dialog that has opened since.
  bar.remove();
  if (hints.length === 0) return;
  render(
    hints.map(([button, does]) => (
      <span key={button}>
        <kbd data-button={button}>{button}</kbd> {does}
      </span>
    )),
    bar,
  );
  document.body.append(bar);
  bar.showPopover();
}
