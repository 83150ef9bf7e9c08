import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { FightOwner } from '../battle/owner.ts';
import { showMenu } from '../navigation.ts';

export function Trouble({ problem }: { readonly problem: string }): JSX.Element {
  const owner = useContext(FightOwner);
  return (
    <section class="cover" role="alert">
      <h1>The battle cannot go on</h1>
      <p class="problem">{problem}</p>
      {owner?.trouble() ?? (
        <p class="dim">
          Unless it was a lesson, it is saved as it was before this, under Saves and replays. Please
          include its export in a report.
        </p>
      )}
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
