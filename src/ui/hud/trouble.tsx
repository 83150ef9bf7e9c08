import type { JSX } from 'preact';
import { showMenu } from '../navigation.ts';

export function Trouble({ problem }: { readonly problem: string }): JSX.Element {
  return (
    <section class="cover" role="alert">
      <h1>The battle cannot go on</h1>
      <p class="problem">{problem}</p>
      <p class="dim">
        This page’s address starts the same battle again. Please include it in a report.
      </p>
      <button
        type="button"
        class="button primary large"
        onClick={() => showMenu({ name: 'title' })}
      >
        Title screen
      </button>
    </section>
  );
}
