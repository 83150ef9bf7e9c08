import type { JSX } from 'preact';
import type { Viewer } from '../../battle/view.ts';
import type { AnySaved } from '../../match/sortie.ts';
import type { Replay } from '../battle/replay.ts';
import { playOn } from '../launch.ts';
import { Choice } from '../parts/choice.tsx';
import { Icon } from '../parts/icon.tsx';
import { aboutOf, endOf } from '../storage/about.ts';

const VIEWERS = { first: 0, second: 1, all: null } as const satisfies Record<string, Viewer>;

/** Past so many, the rounds' numbers would run into each other. */
const MOST_NUMBERED = 20;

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
        <button type="button" class="button small" onClick={() => playOn(replay.saved)}>
          Back to the battle
        </button>
      )}
    </section>
  );
}

/** What the bar needs of a replay, of a skirmish or of a fight in space. */
export interface Playback
  extends Pick<
    Replay,
    | 'length'
    | 'rounds'
    | 'moment'
    | 'playing'
    | 'busy'
    | 'seek'
    | 'stepBack'
    | 'stepOn'
    | 'togglePlaying'
  > {
  readonly saved: AnySaved;
}

export function ReplayBar({
  replay,
  round,
  onTakeOver,
}: {
  readonly replay: Playback;
  readonly round: number;
  readonly onTakeOver: () => void;
}): JSX.Element {
  const { length, rounds, saved } = replay;
  const moment = replay.moment.value;
  const isOver = moment === length && endOf(saved) !== undefined;
  const where = isOver ? aboutOf(saved).outcome : `command ${moment} of ${length}`;
  return (
    <div class="panel action-bar replay-bar">
      <div class="timeline">
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={`Round ${round}, command ${moment} of ${length}`}
          max={length}
          value={moment}
          onInput={({ currentTarget }) => replay.seek(currentTarget.valueAsNumber)}
        />
        {rounds.map((at, index) => (
          <span key={at} aria-hidden="true" style={{ '--share': at / Math.max(1, length) }}>
            {rounds.length <= MOST_NUMBERED && index + 1}
          </span>
        ))}
      </div>
      <div class="spread">
        <div class="row bottom">
          <button type="button" class="button" disabled={moment === 0} onClick={replay.stepBack}>
            Back
          </button>
          <button
            type="button"
            class="button primary"
            disabled={length === 0}
            onClick={replay.togglePlaying}
          >
            <Icon name={replay.playing.value ? 'pause-button' : 'play-button'} />{' '}
            {replay.playing.value ? 'Pause' : 'Play'}
          </button>
          <button type="button" class="button" disabled={moment === length} onClick={replay.stepOn}>
            Step
          </button>
        </div>
        <p class="eyebrow">{where}</p>
        <button
          type="button"
          class="button"
          disabled={isOver}
          title={isOver ? 'The battle is over. Go back to an earlier moment.' : undefined}
          onClick={onTakeOver}
        >
          Take over from here
        </button>
      </div>
    </div>
  );
}
