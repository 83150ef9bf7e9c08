import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { BOTH_SIDES } from '../../battle/state.ts';
import { HUMAN, humanSides, type Seats } from '../../match/skirmish.ts';
import type { Replay } from '../battle/replay.ts';
import { SeatField } from '../menus/seat-field.tsx';
import { resume } from '../navigation.ts';
import { Dialog } from '../parts/dialog.tsx';

/** The seats as they were or, where nobody played, with a person on the side being watched. */
function likelySeats({ skirmish: { seats }, viewer }: Replay): Seats {
  if (humanSides(seats).length > 0) return seats;
  return viewer.value === 1 ? [seats[0], HUMAN] : [HUMAN, seats[1]];
}

export function TakeOverDialog({
  replay,
  onClose,
}: {
  readonly replay: Replay;
  readonly onClose: () => void;
}): JSX.Element {
  const seats = useSignal(likelySeats(replay));
  const skirmish = { ...replay.skirmish, seats: seats.value };
  return (
    <Dialog title="Take over from here" onClose={onClose}>
      {BOTH_SIDES.map((side) => (
        <SeatField
          key={side}
          skirmish={skirmish}
          side={side}
          onChange={(next) => {
            seats.value = next;
          }}
        />
      ))}
      <p class="dim small">
        This starts a new battle, and the replay stays as it is. The same orders give the same dice.
      </p>
      <button
        type="button"
        class="button primary"
        onClick={() => resume({ ...replay.soFar(), skirmish })}
      >
        Take over
      </button>
    </Dialog>
  );
}
