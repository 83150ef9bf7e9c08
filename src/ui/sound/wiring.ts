import { effect, signal } from '@preact/signals';
import { openMixer } from '../../audio/mixer/mixer.ts';
import { screen } from '../navigation.ts';
import { settings } from '../preferences.ts';
import { backdropOf } from './backdrops.ts';
import { soundClicks } from './clicks.ts';
import { GESTURES, wholeVolume } from './gesture.ts';
import { outlet, staged } from './output.ts';

/** Opens the page's one mixer, and has it follow the settings, the screen and the tab. */
export function startSound(): void {
  const mixer = openMixer();
  const isHidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => {
    isHidden.value = document.hidden;
  });
  for (const type of [...GESTURES, 'focus', 'pageshow'])
    window.addEventListener(type, mixer.wake, { capture: type !== 'focus' });
  effect(() => {
    const { effectsVolume: effects, ambienceVolume: ambience, musicVolume: music } = settings.value;
    const whole = isHidden.value ? 0 : wholeVolume.value;
    mixer.set({ whole, effects, ambience, music }, staged.value ?? backdropOf(screen.value));
  });
  outlet.value = soundClicks(mixer.play);
}
