import type { JSX } from 'preact';
import type { Callout } from '../battle/callouts.ts';
import { Units } from '../parts/units.tsx';

type Bounds = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

const GAP = 2;

/** The fewest pixels that a label must rise to be clear of the others. */
export function liftClear(own: Bounds, others: readonly Bounds[]): number {
  return others
    .filter(({ left, right }) => left < own.right && right > own.left)
    .toSorted((a, b) => b.bottom - a.bottom)
    .reduce((lift, { top, bottom }) => {
      const collides = top < own.bottom - lift + GAP && bottom > own.top - lift - GAP;
      return collides ? own.bottom - top + GAP : lift;
    }, 0);
}

/** Measured on the page, since which words collide depends on the zoom and the size of text. */
function settle(label: HTMLElement | null): void {
  if (!label?.parentElement) return;
  const others = [...label.parentElement.querySelectorAll('.callout[data-settled]')];
  label.dataset.settled = '';
  if (others.length === 0) return;
  const taken = others.map((other) => other.getBoundingClientRect());
  label.style.marginTop = `${-liftClear(label.getBoundingClientRect(), taken)}px`;
}

/** A word over a soldier, above any that are already there. */
export function CalloutLabel({ at, text, tone }: Callout): JSX.Element {
  return (
    <span
      ref={settle}
      class="board-label callout"
      data-tone={tone}
      style={{ '--x': at.x, '--y': at.y }}
    >
      <Units text={text} />
    </span>
  );
}
