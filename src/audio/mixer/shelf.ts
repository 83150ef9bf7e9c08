import { Howl, type HowlOptions } from 'howler';
import type { Loop, Sample } from '../samples.ts';

const URLS = import.meta.glob<string>('./*/*.mp3', {
  base: '../../../assets/sounds',
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

const howls = new Map<Sample | Loop, Howl>();

/** A file is fetched and decoded when it is first asked for, and kept for the life of the page. */
export function howlOf(file: Sample | Loop, options: Omit<HowlOptions, 'src'> = {}): Howl {
  const src = URLS[`./${file}.mp3`];
  if (!src) throw new Error(`There is no sound "${file}"`);
  const howl = howls.get(file) ?? new Howl({ ...options, src });
  howls.set(file, howl);
  return howl;
}

/** Acts now if the file is ready, or else when it is. Howler's own queue cannot be called off. */
export function whenLoaded(howl: Howl, act: () => void): void {
  if (howl.state() === 'loaded') act();
  else howl.once('load', act);
}
