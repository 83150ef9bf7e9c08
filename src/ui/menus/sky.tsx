import type { JSX } from 'preact';
import { paintBackdrop } from '../../render/deck/backdrop.ts';
import type { Setting } from '../../scenario/look.ts';
import { Painting } from '../parts/painting.tsx';

export function Sky({ setting }: { readonly setting: Setting }): JSX.Element {
  return (
    <Painting
      class="backdrop"
      subject={setting}
      paint={(pen, width, height) => paintBackdrop(pen, width, height, setting)}
    />
  );
}
