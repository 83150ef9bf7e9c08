import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Insets } from '../../render/stage.ts';
import { BoardLabels } from '../hud/board-labels.tsx';
import { Hud } from '../hud/hud.tsx';
import { Trouble } from '../hud/trouble.tsx';
import type { Skirmish } from '../skirmish.ts';
import type { Session } from './session.ts';

/** How far the part of the board that no panel covers lies from each of its edges. */
function insetsOf(board: HTMLElement, clearing: HTMLElement): Insets {
  const outer = board.getBoundingClientRect();
  const inner = clearing.getBoundingClientRect();
  return {
    top: inner.top - outer.top,
    right: outer.right - inner.right,
    bottom: outer.bottom - inner.bottom,
    left: inner.left - outer.left,
  };
}

export function BattleScreen({ skirmish }: { readonly skirmish: Skirmish }): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const clearing = useRef<HTMLDivElement>(null);
  const session = useSignal<Session | null>(null);
  const problem = useSignal<string | null>(null);

  useEffect(() => {
    const [outer, inner] = [board.current, clearing.current];
    if (!outer || !inner) return undefined;
    const lifetime = new AbortController();
    const sizes = new ResizeObserver(() => session.value?.stage.setInsets(insetsOf(outer, inner)));
    const start = async (): Promise<void> => {
      // Phaser is most of the download, so the menus do without it.
      const { startSession } = await import('./session.ts');
      session.value = await startSession(skirmish, {
        board: outer,
        insets: insetsOf(outer, inner),
        ended: lifetime.signal,
      });
      if (session.value) sizes.observe(inner);
    };
    start().catch((error: unknown) => {
      problem.value = error instanceof Error ? error.message : String(error);
    });
    return () => {
      lifetime.abort();
      sizes.disconnect();
    };
  }, [skirmish]);

  return (
    <main class="battle" data-phase={session.value?.director.phase.value.name ?? 'loading'}>
      <div class="board" ref={board}>
        <div class="board-labels">{session.value && <BoardLabels session={session.value} />}</div>
      </div>
      <div class="hud">
        <div class="clearing" ref={clearing}>
          {!session.value && <p class="loading">Boarding…</p>}
        </div>
        {session.value && <Hud session={session.value} />}
      </div>
      {problem.value && <Trouble problem={problem.value} />}
    </main>
  );
}
