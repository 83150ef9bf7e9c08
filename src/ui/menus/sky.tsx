import type { JSX } from 'preact';
import { type Outlook, paintBackdrop } from '../../render/deck/backdrop.ts';
import { Painting } from '../parts/painting.tsx';

export function Sky({ setting, sky }: Outlook): JSX.Element {
  return (
    <Painting
      class="backdrop"
      subject={setting + sky}
      paint={(pen, width, height) => paintBackdrop(pen, width, height, setting, sky)}
    />
  );
}
