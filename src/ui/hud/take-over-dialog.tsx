import { useSignal } from '@preact/signals';
import type { ComponentProps, JSX } from 'preact';
import { BOTH_SIDES, type Side, withSide } from '../../battle/state.ts';
import { HUMAN, humanSides, type Seats } from '../../match/skirmish.ts';
import { SeatField } from '../menus/seat-field.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Press } from '../parts/press.tsx';

interface Props extends Pick<ComponentProps<typeof SeatField>, 'seats' | 'sides' | 'players'> {
  /** The side that a person is offered, where nobody played. */
  readonly watched?: Side;
  readonly onTakeOver: (seats: Seats) => void;
  readonly onClose: () => void;
}

export function TakeOverDialog({
  seats: before,
  watched = 0,
  onTakeOver,
  onClose,
  ...field
}: Props): JSX.Element {
  const seats = useSignal(
    humanSides(before).length > 0 ? before : withSide(before, watched, HUMAN),
  );
  return (
    <Dialog title="Take over from here" onClose={onClose}>
      {BOTH_SIDES.map((side) => (
        <SeatField
          key={side}
          {...field}
          seats={seats.value}
          side={side}
          onChange={(next) => {
            seats.value = next;
          }}
        />
      ))}
      <p class="dim small">
        This starts a new battle, and the replay stays as it is. The same orders give the same dice.
      </p>
      <Press name="Take over" look="primary" act={() => onTakeOver(seats.value)} />
    </Dialog>
  );
}
