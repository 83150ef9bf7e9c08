import type { JSX } from 'preact';
import type { Summary } from '../../battle/summary.ts';

/** The lines of a soldier's sheet that do not change. */
export function Sheet({ lines }: { readonly lines: Summary['sheet'] }): JSX.Element {
  return (
    <dl class="facts">
      {lines.map(({ name, value }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
