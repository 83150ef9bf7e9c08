import type { JSX } from 'preact';
import type { Character } from '../../../roster/character.ts';
import { SoldierPortrait } from '../../squads/soldier-portrait.tsx';

/** Portraits in a row, each over its name. */
export function LineUp({ soldiers }: { readonly soldiers: readonly Character[] }): JSX.Element {
  return (
    <ul class="line-up">
      {soldiers.map((soldier, place) => (
        <li key={place}>
          <SoldierPortrait soldier={soldier} />
          {soldier.name}
        </li>
      ))}
    </ul>
  );
}
