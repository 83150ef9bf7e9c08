import type { JSX } from 'preact';
import { clamp } from '../../numbers/range.ts';
import type { Character } from '../../roster/character.ts';
import { capacityOf, loadOf } from '../../roster/load.ts';
import { withFraction } from '../../words/amounts.ts';
import './soldier-parts.css';

/** A box for each slot that a soldier has, and more in red for what he carries beyond them. */
export function SlotGauge({ soldier }: { readonly soldier: Character }): JSX.Element {
  const { slots } = loadOf(soldier);
  const capacity = capacityOf(soldier);
  // An exoskeleton can leave him with more room than he has slots.
  const spare = Math.max(0, -slots);
  const boxes = Math.ceil(Math.max(capacity + spare, slots));
  return (
    <p class={slots > capacity ? 'slot-gauge problem' : 'slot-gauge'}>
      <span aria-hidden="true">
        {Array.from({ length: boxes }, (_, box) => (
          <i
            key={box}
            data-over={box >= capacity + spare}
            style={{ '--filled': `${100 * clamp(slots - box, 0, 1)}%` }}
          />
        ))}
      </span>
      {withFraction(slots)} of {capacity} slots
    </p>
  );
}
