import type { ComponentChildren, JSX } from 'preact';
import type { Setting } from '../../scenario/look.ts';
import { later } from '../parts/later.tsx';

const Sky = later(async () => (await import('./sky.tsx')).Sky);

interface Props {
  readonly name: string;
  readonly setting: Setting;
  readonly children: ComponentChildren;
}

/** A menu screen, over a setting's sky. */
export function Frame({ name, setting, children }: Props): JSX.Element {
  return (
    <main class={`menu ${name}`}>
      <Sky setting={setting} />
      {children}
    </main>
  );
}
