import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isPresent } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import type { Point } from '../../grid/square.ts';
import type { Box } from '../../render/geometry.ts';
import { Units } from '../parts/units.tsx';
import { spotFor } from './label-spot.ts';

export interface Label {
  readonly at: Point;
  readonly text: string;
  readonly kind: string;
  /** What to press, written after the text. */
  readonly cue?: string | null;
}

/** The kinds that stand beside their square, and so can choose a side. The rest lie on it. */
const MOVABLE = /^(chance|recoil|cost|risk)/;
const BELOW = /^(chance|risk)/;
/** Milliseconds for which the camera must rest, so that its frames pay for no measuring. */
const SETTLING_TIME = 60;

/** Measured on the page, since what a label hides depends on the zoom and the size of text. */
function arrange(
  layer: HTMLElement,
  visible: Element,
  labels: readonly Label[],
  figures: readonly Point[],
): void {
  const style = getComputedStyle(layer);
  const read = (name: string): number => Number.parseFloat(style.getPropertyValue(name));
  const corner = layer.getBoundingClientRect();
  const square = read('--square');
  const origin = { x: corner.x + read('--origin-x'), y: corner.y + read('--origin-y') };
  const onPage = ({ x, y }: Point): Point => ({
    x: origin.x + x * square,
    y: origin.y + y * square,
  });
  const fixtures = document.querySelectorAll('.board-label.place, .hud .tools .button');
  const taken: Box[] = [
    ...[...figures, ...labels.map(({ at }) => at)].map(({ x, y }) => ({
      ...onPage({ x: x - 0.5, y: y - 0.5 }),
      width: square,
      height: square,
    })),
    ...[...fixtures].map((fixture) => fixture.getBoundingClientRect()),
  ];
  const bounds = visible.getBoundingClientRect();
  layer.querySelectorAll<HTMLElement>('[data-movable]').forEach((element, index) => {
    const label = labels[index];
    if (!label) return;
    const centre = onPage(label.at);
    const { width, height } = element.getBoundingClientRect();
    const prefers = BELOW.test(label.kind) ? 'below' : 'above';
    const spot = spotFor({ centre, square, width, height, prefers }, taken, bounds);
    element.style.translate = `${spot.x - centre.x}px ${spot.y - centre.y}px`;
    taken.push(spot);
  });
}

/** Labels on their squares, off the figures and inside the part of the board that can be seen. */
export function LabelLayer({
  labels,
  view,
  marks = [],
}: {
  readonly labels: readonly Label[];
  readonly view: View;
  /** Other squares to leave in sight. */
  readonly marks?: readonly Point[];
}): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const movable = labels.filter(({ kind }) => MOVABLE.test(kind));
    const layer = element.current;
    const board = layer?.closest('.board');
    if (!layer || !board || movable.length === 0) return undefined;
    const visible = board.parentElement?.querySelector('.uncovered') ?? board;
    const figures = [...view.soldiers.filter(isPresent), ...view.markers].map(({ at }) => at);
    const place = (): void => arrange(layer, visible, movable, [...figures, ...marks]);
    let timer = 0;
    const camera = new MutationObserver(() => {
      clearTimeout(timer);
      timer = window.setTimeout(place, SETTLING_TIME);
    });
    camera.observe(board, { attributeFilter: ['style'] });
    // After the panels have changed too, and before anything is painted.
    const frame = requestAnimationFrame(place);
    return () => {
      clearTimeout(timer);
      camera.disconnect();
      cancelAnimationFrame(frame);
    };
  });
  return (
    <div ref={element} class="fill">
      {labels.map(({ at, text, kind, cue }) => (
        <span
          key={`${kind} ${at.x} ${at.y}`}
          class={`board-label ${kind}`}
          data-movable={MOVABLE.test(kind) || undefined}
          style={{ '--x': at.x, '--y': at.y }}
        >
          <Units text={text} />
          {cue && <b> · {cue}</b>}
        </span>
      ))}
    </div>
  );
}
