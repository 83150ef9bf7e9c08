import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { viewOf } from '../../battle/view.ts';
import { lookOf } from '../../scenario/deploy.ts';
import { MessageStack } from '../editing/messages.tsx';
import { sizeOf } from '../editor/draft/terrain.ts';
import { releasing } from '../editor/grip.ts';
import { BoardLabels } from '../hud/board-labels.tsx';
import { type Label, LabelLayer } from '../hud/label-layer.tsx';
import { GridCursor } from '../input/grid-cursor.tsx';
import { toolbox } from './hand.ts';
import { release } from './keys.ts';
import { held, pointed, reading } from './looking.ts';
import { projector, stage, startStaging } from './staging.ts';
import { message, playing, present, shown } from './state.ts';

function Labels(): JSX.Element {
  const hold: Label[] = held.value ? [{ at: held.value, text: 'Aim held', kind: 'cost' }] : [];
  const labels = playing.value ? [] : [...(reading.value.labels ?? []), ...hold];
  return (
    <div class="board-labels">
      <GridCursor at={pointed} />
      <LabelLayer labels={labels} view={viewOf(shown.value.battle, null)} />
      {projector.value && <BoardLabels projector={projector.value} />}
    </div>
  );
}

export function Board(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const problem = useSignal<string | null>(null);
  const { setup } = present.value;
  // A stage is made for one size of map and one setting.
  const ground = JSON.stringify([sizeOf(setup), lookOf(setup)]);
  useEffect(() => {
    if (!element.current) return undefined;
    const lifetime = new AbortController();
    startStaging(element.current, lifetime.signal).catch((error: unknown) => {
      problem.value = `The board cannot be drawn. ${error instanceof Error ? error.message : error}`;
    });
    return () => lifetime.abort();
  }, [ground]);
  return (
    <div class="sandbox-board">
      <div
        ref={element}
        class="board"
        role="application"
        aria-label="Board. F1 lists its keys."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is worked by keys of its own
        tabIndex={0}
        data-tool={toolbox.value.tool}
        onKeyUp={releasing({ release })}
        onBlur={release}
      >
        <Labels />
      </div>
      {!stage.value && <p class="loading">{problem.value ?? 'Setting the table…'}</p>}
      <MessageStack message={message.value} />
    </div>
  );
}
