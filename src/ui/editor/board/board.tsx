import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { watchSize } from '../../../render/camera/size.ts';
import { paintBackdrop } from '../../../render/deck/index.ts';
import { Painting } from '../../parts/painting.tsx';
import { releasing } from '../grip.ts';
import { abandon, gesture, release, toolbox } from '../hand.ts';
import { draft, shown } from '../state.ts';
import { frame, view } from './camera.ts';
import { CursorBox, Flags, Marks } from './overlay.tsx';
import { watchPointer } from './pointer.ts';
import { SceneCanvas } from './scene-canvas.tsx';

export function Board(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = element.current;
    if (!board) return undefined;
    const lifetime = new AbortController();
    const measure = (): void => {
      frame.value = { width: board.clientWidth, height: board.clientHeight };
    };
    watchSize(board, measure, lifetime.signal);
    watchPointer(board, lifetime.signal);
    return () => {
      lifetime.abort();
      abandon();
    };
  }, []);
  const { x, y, scale } = view.value;
  const { setting, sky } = draft.value;
  const held = gesture.value;
  return (
    <div
      ref={element}
      class="editor-board"
      role="application"
      aria-label="Map. F1 lists its keys."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is worked by keys of its own
      tabIndex={0}
      data-tool={toolbox.value.tool}
      style={{ '--left': `${x}px`, '--top': `${y}px`, '--square': `${scale}px` }}
      onKeyUp={releasing({ release })}
      onBlur={abandon}
    >
      <Painting
        class="fill editor-sky"
        subject={setting + sky}
        paint={(pen, width, height) => paintBackdrop(pen, width, height, setting, sky)}
      />
      <SceneCanvas
        draft={shown.value.draft}
        size={frame.value}
        view={view.value}
        hand={held?.trail.at(-1) ?? held?.start}
      />
      <Marks />
      <Flags />
      <CursorBox />
    </div>
  );
}
