import type { JSX } from 'preact';
import type { Hand } from '../../../campaign/hand.ts';
import { injuryEffect, injuryName } from '../../../campaign/health/injuries.ts';
import { RuleTag } from '../../parts/rule-tag.tsx';

/** What his wounds have left on him for good. */
export function InjuryList({ hand }: { readonly hand: Hand }): JSX.Element | null {
  const { injuries } = hand.health;
  if (injuries.length === 0) return null;
  return (
    <ul aria-label={`${hand.character.name}’s lasting injuries`}>
      {injuries.map((injury) => (
        <li key={injury.id}>
          <b>{injuryName(injury)}</b> <span class="dim">· {injuryEffect(injury)}</span>{' '}
          <RuleTag number="H23" />
        </li>
      ))}
    </ul>
  );
}
