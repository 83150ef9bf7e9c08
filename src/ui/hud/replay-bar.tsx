import type { JSX } from 'preact';
import type { AnySaved } from '../../match/sortie.ts';
import type { Playback } from '../battle/playback.ts';
import { Icon } from '../parts/icon.tsx';
import { aboutOf, endOf } from '../storage/about.ts';

/** Past so many, the rounds' numbers would run into each other. */
const MOST_NUMBERED = 20;

export function ReplayBar({
  replay,
  round,
  onTakeOver,
}: {
  readonly replay: Playback & { readonly saved: AnySaved };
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
