import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Side } from '../../battle/state.ts';
import { hush } from '../access/voice.tsx';
import type { Session } from '../battle/session.ts';
import { SideMark, SideName } from '../parts/marks.tsx';

interface Props {
  readonly side?: Side;
  readonly note: string;
  readonly onReady: () => void;
  readonly children: ComponentChildren;
}

/** Covers the whole screen until whoever is to look is ready. */
export function Cover({ side, note, onReady, children }: Props): JSX.Element {
  const heading = useId();
  return (
    <section class="cover" aria-label="Hand-over">
      {side !== undefined && <SideMark side={side} />}
      <h1 id={heading}>{children}</h1>
      <p class="dim">{note}</p>
      <button
        type="button"
        class="button primary large"
        aria-describedby={heading}
        ref={(button) => button?.focus()}
        onClick={() => {
          hush();
          onReady();
        }}
      >
        Ready
      </button>
    </section>
  );
}

export function HandOver({
  session,
  side,
}: {
  readonly session: Session;
  readonly side: Side;
}): JSX.Element {
  const { name } = session.skirmish.scenario.sides[side];
  return (
    <Cover
      side={side}
      note="You will first be shown what your side saw meanwhile."
      onReady={session.director.resume}
    >
      Pass the screen to <SideName name={name} side={side} />
    </Cover>
  );
}
