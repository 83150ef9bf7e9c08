import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { forgetAnswers } from '../../memo/lasting.ts';
import { NO_INSETS } from '../../render/camera/view.ts';
import type { Stage } from '../../render/stage.ts';
import { device } from '../input/device.ts';
import { halt } from '../recovery/fault.ts';
import { insetsOf } from './insets.ts';
import type { Housing } from './viewing.ts';

interface Staged {
  readonly stage: Pick<Stage, 'setInsets'> & Partial<Pick<Stage, 'setOverhang'>>;
}

interface Props<Shown extends Staged> {
  /** Imports what it starts: Phaser is most of the download, so the menus do without it. */
  readonly start: (housing: Housing) => Promise<Shown | null>;
  readonly phaseOf: (shown: Shown) => string;
  readonly labelsOf: (shown: Shown) => JSX.Element;
  readonly hudOf: (shown: Shown) => JSX.Element;
}

/** The board, with its labels and the panels round it. */
export function BoardScreen<Shown extends Staged>({
  start,
  phaseOf,
  labelsOf,
  hudOf,
}: Props<Shown>): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const clearing = useRef<HTMLDivElement>(null);
  const uncovered = useRef<HTMLDivElement>(null);
  const shown = useSignal<Shown | null>(null);

  useEffect(() => {
    const [outer, inner, open] = [board.current, clearing.current, uncovered.current];
    if (!outer || !inner || !open) return undefined;
    const lifetime = new AbortController();
    const sizes = new ResizeObserver(() => shown.value?.stage.setInsets(insetsOf(outer, inner)));
    // A panel that comes and goes must not move the board under a mouse.
    const overhangs = new ResizeObserver(() =>
      shown.value?.stage.setOverhang?.(
        device.value === 'mouse' ? NO_INSETS : insetsOf(inner, open),
      ),
    );
    start({ board: outer, insets: insetsOf(outer, inner), ended: lifetime.signal }).then(
      (started) => {
        shown.value = started;
        if (!started) return;
        sizes.observe(inner);
        overhangs.observe(open);
      },
      halt,
    );
    return () => {
      lifetime.abort();
      sizes.disconnect();
      overhangs.disconnect();
      forgetAnswers();
    };
  }, []);

  return (
    <main class="battle" data-phase={shown.value ? phaseOf(shown.value) : 'loading'}>
      <div class="board" ref={board}>
        <div class="board-labels">{shown.value && labelsOf(shown.value)}</div>
      </div>
      <div class="hud">
        <div class="clearing" ref={clearing}>
          <div class="uncovered" ref={uncovered} />
          {!shown.value && <p class="loading">Boarding…</p>}
        </div>
        {shown.value && hudOf(shown.value)}
      </div>
    </main>
  );
}
