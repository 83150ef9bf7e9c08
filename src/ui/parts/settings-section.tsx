import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
}

/** Some settings that belong together, under a heading. */
export function SettingsSection({ title, children }: Props): JSX.Element {
  return (
    <section class="settings-section stack">
      <h3>{title}</h3>
      {children}
    </section>
  );
}
