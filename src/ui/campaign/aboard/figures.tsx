import type { JSX } from 'preact';

/** A row of large figures, each under its name. */
export function Figures({
  figures,
}: {
  readonly figures: readonly (readonly [name: string, value: string | number, isBad?: boolean])[];
}): JSX.Element {
  return (
    <dl class="key-figures">
      {figures.map(([name, value, isBad]) => (
        <div key={name}>
          <dt class="eyebrow">{name}</dt>
          <dd class={isBad ? 'problem' : undefined}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
