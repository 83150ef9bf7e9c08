import type { JSX } from 'preact';
import type { Viewer } from '../../battle/view.ts';
import type { Replay } from '../battle/replay.ts';
import { playOn } from '../launch.ts';
import { Choice } from '../parts/choice.tsx';
import { Press } from '../parts/press.tsx';
import { endOf } from '../storage/about.ts';

const VIEWERS = { first: 0, second: 1, all: null } as const satisfies Record<string, Viewer>;

export function ViewerChoice({ replay }: { readonly replay: Replay }): JSX.Element {
  const { scenario, fog } = replay.skirmish;
  const viewer = replay.viewer.value;
  return (
    <section class="panel stack tight viewer-choice" aria-label="Replay">
      <Choice
        legend="Replay, as seen by"
        value={viewer === null ? 'all' : viewer === 0 ? 'first' : 'second'}
        names={{ first: scenario.sides[0].name, second: scenario.sides[1].name, all: 'Everything' }}
        onChange={(chosen) => replay.viewAs(VIEWERS[chosen])}
      />
      {!fog && <p class="dim small">With no fog, a side misses only its enemy’s held angles.</p>}
      {!endOf(replay.saved) && (
        <Press name="Back to the battle" look="small" act={() => playOn(replay.saved)} />
      )}
    </section>
  );
}
