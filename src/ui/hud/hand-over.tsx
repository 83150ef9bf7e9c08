import type { JSX } from 'preact';
import type { Side } from '../../battle/state.ts';
import type { Session } from '../battle/session.ts';
import { SideMark, SideName } from '../parts/marks.tsx';

/** Covers the whole screen while one player gives it to the other. */
export function HandOver({
  session,
  side,
}: {
  readonly session: Session;
  readonly side: Side;
}): JSX.Element {
  const { name } = session.skirmish.scenario.sides[side];
  return (
    <section class="cover" aria-label="Hand-over">
      <SideMark side={side} />
      <h1>
        Pass the screen to <SideName name={name} side={side} />
      </h1>
      <p class="dim">You will first be shown what your side saw meanwhile.</p>
      <button
        type="button"
        class="button primary large"
        ref={(button) => button?.focus()}
        onClick={session.director.resume}
      >
        Ready
      </button>
    </section>
  );
}
