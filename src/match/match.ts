import { apply } from '../battle/apply.ts';
import { type Command, isRefusal, type Refusal } from '../battle/command.ts';
import type { BattleEvent } from '../battle/events.ts';
import { execute, open, sideToPlay } from '../battle/execute.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import type { Battle, Side } from '../battle/state.ts';
import { type View, type Viewer, viewOf } from '../battle/view.ts';
import { witnessed } from '../battle/witness.ts';
import { LARGEST_SEED, seededFaces } from '../dice/generator.ts';
import { deploy } from '../scenario/deploy.ts';
import type { Scenario } from '../scenario/schema.ts';

export interface Setup {
  readonly scenario: Scenario;
  readonly ruleset: Ruleset;
  readonly seed: number;
  readonly fog: boolean;
  /** The ruleset's optional rules to play with. */
  readonly options?: readonly string[];
}

/** An event as a viewer got it, and his view just after it. */
export interface Sighting {
  /** Its place among all the battle's events. */
  readonly index: number;
  readonly event: BattleEvent;
  readonly view: View;
}

/** A battle in progress. It alone holds the true state and the generator. */
export interface Match {
  readonly setup: Setup;
  view(viewer: Viewer): View;
  /** What a viewer knew before the first event. */
  openingView(viewer: Viewer): View;
  /** Null once the battle is over. */
  sideToPlay(): Side | null;
  /** Carries out a command of the side to play, or says why not. */
  execute(command: Command): Refusal | null;
  /** Every event so far, seen or not. */
  events(): readonly BattleEvent[];
  /** What a viewer witnessed, from an event's index on. */
  sightings(viewer: Viewer, from: number): Sighting[];
  /** A seed for the next decision's own chances, so that an AI never touches the battle's dice. */
  decisionSeed(): number;
  canUndo(): boolean;
  /** Takes back the last command, if it rolled and revealed nothing. False when it cannot. */
  undo(): boolean;
}

interface Checkpoint {
  readonly battle: Battle;
  readonly eventCount: number;
  readonly undoable: boolean;
}

function commits(event: BattleEvent, side: Side | null): boolean {
  if (event.type === 'spotted') return event.side === side;
  if (event.type === 'noted') return event.note.cue === 'alert';
  return ['rolled', 'struck', 'switched', 'turnBegan', 'roundBegan', 'ended'].includes(event.type);
}

/** An odd step, so that no two decisions of one battle share a seed. */
const SEED_STRIDE = 2_654_435_761;

export function startMatch(setup: Setup): Match {
  const { scenario, ruleset, seed, fog, options } = setup;
  const faces = seededFaces(seed);
  const start: Checkpoint = {
    battle: deploy(scenario, ruleset, fog, options),
    eventCount: 0,
    undoable: false,
  };
  const opening = open(ruleset, start.battle, faces);
  const events = [...opening.events];
  const checkpoints = [
    start,
    { battle: opening.battle, eventCount: events.length, undoable: false },
  ];
  const latest = (): Checkpoint => checkpoints.at(-1) ?? start;

  return {
    setup,
    view: (viewer) => viewOf(latest().battle, viewer),
    openingView: (viewer) => viewOf(start.battle, viewer),
    sideToPlay: () => sideToPlay(latest().battle),
    events: () => events,
    decisionSeed: () => (seed + checkpoints.length * SEED_STRIDE) % (LARGEST_SEED + 1),
    canUndo: () => latest().undoable,
    execute(command) {
      const side = sideToPlay(latest().battle);
      const done = execute(ruleset, latest().battle, command, faces);
      if (isRefusal(done)) return done;
      events.push(...done.events);
      const undoable = !done.events.some((event) => commits(event, side));
      checkpoints.push({ battle: done.battle, eventCount: events.length, undoable });
      return null;
    },
    undo() {
      if (!latest().undoable) return false;
      checkpoints.pop();
      events.length = latest().eventCount;
      return true;
    },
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
