import { apply } from '../battle/apply.ts';
import type { BattleEvent } from '../battle/events.ts';
import type { Battle } from '../battle/state.ts';
import { type View, type Viewer, viewOf } from '../battle/view.ts';
import { witnessed } from '../battle/witness.ts';

/** An event as a viewer got it, and his view just after it. */
export interface Sighting {
  /** Its place among all the battle's events. */
  readonly index: number;
  readonly event: BattleEvent;
  readonly view: View;
}

/** What has happened in a battle, as each viewer knows it. */
export interface Story {
  view(viewer: Viewer): View;
  /** What a viewer knew before the first event. */
  openingView(viewer: Viewer): View;
  /** Every event so far, seen or not. */
  events(): readonly BattleEvent[];
  /** What a viewer witnessed, from an event's index on. */
  sightings(viewer: Viewer, from: number): Sighting[];
}

/** The true state once so many events have happened. */
export interface Checkpoint {
  readonly battle: Battle;
  readonly eventCount: number;
}

/** The story in two lists. It follows them as they grow. */
export function storyOf(
  start: Checkpoint,
  checkpoints: readonly Checkpoint[],
  events: readonly BattleEvent[],
): Story {
  return {
    view: (viewer) => viewOf((checkpoints.at(-1) ?? start).battle, viewer),
    openingView: (viewer) => viewOf(start.battle, viewer),
    events: () => events,
    sightings(viewer, from) {
      const known = checkpoints.findLast(({ eventCount }) => eventCount <= from) ?? start;
      let { battle } = known;
      return events.slice(known.eventCount).flatMap((happened, offset) => {
        const index = known.eventCount + offset;
        const event = index >= from ? witnessed(battle, happened, viewer) : null;
        battle = apply(battle, happened);
        return event ? [{ index, event, view: viewOf(battle, viewer) }] : [];
      });
    },
  };
}
