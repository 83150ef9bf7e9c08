import type { JSX } from 'preact';
import { paintBackdrop } from '../../render/deck/backdrop.ts';
import type { Scenery } from '../../scenario/look.ts';
import { Painting } from '../parts/painting.tsx';

export function Sky({ setting, sky }: Scenery): JSX.Element {
  return (
    <Painting
      class="backdrop"
      subject={setting + sky}
      paint={(pen, width, height) => paintBackdrop(pen, width, height, setting, sky)}
    />
  );
}
