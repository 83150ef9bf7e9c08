import { indexOf } from '../../grid/board.ts';
import type { Square } from '../../grid/square.ts';
import { squareOf } from '../geometry.ts';
import type { Moment } from '../stage.ts';
import { stepsFrom } from './steps.ts';

/**
 * The squares that must be on screen for an event to be followed, the most important last. What the
 * viewer only hears, or is told of, has none.
 */
export function focusOf(
  { event, picture }: Moment,
  upcoming: readonly Moment[],
): readonly Square[] {
  const { figures, objectives, board, inSight } = picture;
  const placeOf = (soldier: number): Square[] =>
    figures.filter(({ id }) => id === soldier).map(({ at }) => at);
  switch (event.type) {
    case 'moved':
      // His whole way at once, so that the camera makes one movement and not one for each step.
      return placeOf(event.soldier).length === 0
        ? []
        : [...stepsFrom(event, upcoming).map(({ to }) => to), event.to];
    case 'swung':
    case 'struck':
    case 'noted':
    case 'statusChanged':
      return placeOf(event.soldier);
    case 'boarded':
    case 'disembarked':
      return placeOf(event.vehicle);
    case 'fired':
      return [event.toward, event.from];
    case 'thrown':
      return event.flight.map(squareOf);
    case 'exploded':
      return [event.at];
    case 'progressed':
      return (objectives[event.objective] ?? []).filter(
        (square) => inSight?.[indexOf(board, square)] ?? true,
      );
    default:
      return [];
  }
}
