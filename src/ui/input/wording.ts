import { capitalised } from '../../words/phrases.ts';
import { type Device, device } from './device.ts';
import { keyLabel } from './shortcut.ts';
import { CONTROLS } from './table/index.ts';

/** Instructions are written for a mouse. This gives them to another device, whose button is `press`. */
export function reworded(text: string, hand: Device, press: string): string {
  if (hand === 'mouse') return text;
  return text.replace(/\b(point at|click)\b(?=( to | again)?)/gi, (verb, _, alone?: string) => {
    const isPointing = /^p/i.test(verb);
    const steered = isPointing ? 'put the cursor on' : `press ${press}${alone ? '' : ' on'}`;
    const words = hand === 'touch' ? 'tap' : steered;
    return /^[A-Z]/.test(verb) ? capitalised(words) : words;
  });
}

type Press = 'confirm' | 'click';

function nameOf(control: Press): string {
  return (device.value === 'pad' && CONTROLS[control].pad) || keyLabel(control);
}

/** One of the game's own instructions, for the device in use. */
export function forDevice(text: string, control: Press = 'confirm'): string {
  return reworded(text, device.value, nameOf(control));
}

/** What makes the move that is shown. A mouse needs no telling. */
export function moveCue(): string | null {
  if (device.value === 'mouse') return null;
  return device.value === 'touch' ? 'Tap again' : nameOf('confirm');
}
