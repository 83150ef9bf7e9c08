import type { Sound } from '../../audio/hearing.ts';
import { cue } from './output.ts';

const CONTROLS = 'button, a[href], summary, [type=radio], [type=checkbox]';

const within = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/**
 * Has every control click, or buzz if it is disabled. One that makes a sound of its own does
 * neither, so all sounds must go through the function that this returns.
 */
export function soundClicks(play: (sound: Sound) => void): (sound: Sound) => void {
  let owed: 'click' | 'refuse' | null = null;
  // A control is judged before its handler changes it, and sounded after.
  const judge = (event: Event): void => {
    if (!within(event, CONTROLS)) owed = null;
    else owed = within(event, '[aria-disabled=true]') ? 'refuse' : 'click';
  };
  window.addEventListener('click', judge, { capture: true });
  window.addEventListener('click', () => owed && cue(owed));
  window.addEventListener('change', (event) => within(event, 'select') && cue('click'));
  // A disabled control is sent no click.
  window.addEventListener(
    'pointerup',
    (event) => within(event, 'button:disabled') && cue('refuse'),
  );
  return (sound) => {
    owed = null;
    play(sound);
  };
}
