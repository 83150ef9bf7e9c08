import type { JSX } from 'preact';
import type { Hand } from '../../../campaign/hand.ts';
import { damageOf, describeHealth, isFit, maximumOf } from '../../../campaign/health/health.ts';
import '../care.css';

function toneOf(hand: Hand): string {
  if (!isFit(hand) || 2 * damageOf(hand) >= maximumOf(hand)) return 'severe';
  return damageOf(hand) > 0 ? 'light' : 'good';
}

/** The points that he has left, and his state in words. */
export function HealthBar({ hand }: { readonly hand: Hand }): JSX.Element {
  const left = 1 - damageOf(hand) / maximumOf(hand);
  return (
    <p class="health-bar small" data-tone={toneOf(hand)}>
      <span class="filling" style={{ '--share': left }} aria-hidden="true" />
      {describeHealth(hand)}
    </p>
  );
}
