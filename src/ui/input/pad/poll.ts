import { device } from '../device.ts';
import { focusedControl } from '../focus.ts';
import { keepFocus } from '../landing.ts';
import { showHints } from './hints.tsx';
import { obeyPress, obeyTilt } from './obey.ts';
import { downOn, type Held, pressesOf } from './presses.ts';

const DEAD_ZONE = 0.25;
/** The right stick, fully tilted, goes as far as a key press in this time. */
const TILT_MILLISECONDS = 110;
const HINT_MILLISECONDS = 200;

let isPolling = false;
let held: Held = new Map();
let lastFrame = 0;
let lastHinted = 0;

function poll(now: number): void {
  const pads = navigator.getGamepads().flatMap((pad) => (pad?.mapping === 'standard' ? pad : []));
  isPolling = pads.length > 0;
  if (isPolling) requestAnimationFrame(poll);
  else if (device.value === 'pad') device.value = 'keyboard';

  const next = pressesOf(pads.flatMap(downOn), held, now);
  held = next.held;
  for (const press of next.presses) {
    const isWaking = device.value !== 'pad' && !focusedControl();
    device.value = 'pad';
    // The press that wakes the gamepad only shows where the focus or the cursor is.
    if (isWaking) keepFocus();
    else obeyPress(press);
  }
  const share = Math.min(1, (now - lastFrame) / TILT_MILLISECONDS);
  for (const { axes } of pads) {
    const [, , x = 0, y = 0] = axes;
    if (Math.hypot(x, y) > DEAD_ZONE) obeyTilt({ x: x * share, y: y * share });
  }
  lastFrame = now;
  if (isPolling && now - lastHinted < HINT_MILLISECONDS) return;
  lastHinted = now;
  showHints();
}

/** Reads the gamepads on every frame, until the last is unplugged. */
export function startPolling(): void {
  if (!isPolling) requestAnimationFrame(poll);
  isPolling = true;
}
