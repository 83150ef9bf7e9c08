import type { ComponentChildren, JSX } from 'preact';
import type { Outlook } from '../../render/deck/backdrop.ts';
import { later } from '../parts/later.tsx';

const Sky = later(async () => (await import('./sky.tsx')).Sky);

interface Props extends Outlook {
  readonly name: string;
  readonly children: ComponentChildren;
}

/** A menu screen, over a setting's sky. */
export function Frame({ name, setting, sky, children }: Props): JSX.Element {
  return (
    <main class={`menu ${name}`}>
      <Sky setting={setting} sky={sky} />
      {children}
    </main>
  );
}
