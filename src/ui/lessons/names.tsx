import type { JSX } from 'preact';
import { isPresent } from '../../battle/state.ts';
import type { Projector } from '../battle/projector.ts';

/** Names each soldier on the board, since the coach speaks of them by name. */
export function Names({ projector }: { readonly projector: Projector }): JSX.Element {
  return (
    <>
      {projector.view.value.soldiers.filter(isPresent).map(({ id, side, at, character }) => (
        <span
          key={id}
          class="board-label place soldier-name"
          data-side={side}
          style={{ '--x': at.x, '--y': at.y }}
        >
          {character.name}
        </span>
      ))}
    </>
  );
}
