import type { ComponentChildren, JSX } from 'preact';
import { paintBackdrop } from '../../render/deck/index.ts';
import type { Setting } from '../../scenario/look.ts';
import { Painting } from '../parts/painting.tsx';

interface Props {
  readonly name: string;
  readonly setting: Setting;
  readonly children: ComponentChildren;
}

/** A menu screen, over a setting's sky. */
export function Frame({ name, setting, children }: Props): JSX.Element {
  return (
    <main class={`menu ${name}`}>
      <Painting
        class="backdrop"
        subject={setting}
        paint={(pen, width, height) => paintBackdrop(pen, width, height, setting)}
      />
      {children}
    </main>
  );
}
