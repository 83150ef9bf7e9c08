import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Viewer } from '../../battle/view.ts';
import type { Square } from '../../grid/square.ts';
import { type Match, startMatch } from '../../match/match.ts';
import { humanSides, type Saved, type Skirmish } from '../../match/skirmish.ts';
import { createHint, type Hint } from '../counsel/hint.ts';
import { showCounsel } from '../counsel/marks.ts';
import { createThoughts, type Thoughts } from '../counsel/thoughts.ts';
import { createThreats, type Threats } from '../counsel/threats.ts';
import { unlessSteered } from '../input/steering.ts';
import { createAutosave } from '../storage/autosave.ts';
import { createDirector, type Director, firstViewer } from './director.ts';
import { followCursor } from './follow-cursor.ts';
import { keepOneInHand, markBoard } from './in-step.ts';
import { backOut } from './keys.ts';
import { createOrders, type Orders } from './orders.ts';
import type { Berth } from './owner.ts';
import type { Projector } from './projector.ts';
import { startThinker, type Thinker } from './thinker.ts';
import { type Housing, startViewing, type Viewing } from './viewing.ts';

/** One live battle on screen, with everything wired together. */
export interface Session<Runner extends Director = Director> extends Viewing {
  readonly match: Match;
  readonly director: Runner;
  readonly orders: Orders;
  /** The square under the pointer or the grid cursor, even while the board shows the past. */
  readonly pointed: ReadonlySignal<Square | null>;
  point(square: Square | null): void;
  readonly isAdvised: boolean;
  readonly hint: Hint;
  readonly threats: Threats;
  readonly thoughts: Thoughts;
  /** The battle as it stands. */
  saved(): Saved;
}

/** A match, and how it is to be run. */
interface Staging<Runner extends Director> {
  readonly skirmish: Skirmish;
  readonly match: Match;
  readonly viewer: Viewer;
  /** Whether the AI offers hints and threats. */
  readonly isAdvised: boolean;
  direct(projector: Projector, thinker: Thinker): Runner;
}

function savedOf({ skirmish, match }: Pick<Session, 'skirmish' | 'match'>): Saved {
  return { skirmish, moves: [...match.moves()] };
}

/** Starts a battle, or takes up a saved one. It is null if its housing ends first. */
export function startSession(
  { skirmish, moves }: Saved,
  slot: Berth | undefined,
  housing: Housing,
): Promise<Session | null> {
  const { ended } = housing;
  const match = startMatch(skirmish, moves);
  const viewer = firstViewer(skirmish, match);
  const direct = (projector: Projector, thinker: Thinker): Director => {
    if (moves.length > 0) projector.jumpToPresent(viewer);
    const autosave = createAutosave(() => savedOf({ skirmish, match }), slot, ended);
    // Merely opening a battle must not take its slot from another tab.
    if (!slot) void autosave();
    return createDirector({ skirmish, match, projector, thinker, autosave, ended });
  };
  return stageMatch({ skirmish, match, viewer, isAdvised: true, direct }, housing);
}

/** Puts a match on screen. It is null if its housing ends first. */
export async function stageMatch<Runner extends Director>(
  { skirmish, match, viewer, isAdvised, direct }: Staging<Runner>,
  housing: Housing,
): Promise<Session<Runner> | null> {
  const { ruleset } = skirmish;
  const { ended } = housing;
  const pointed = signal<Square | null>(null);
  let session: Session<Runner> | null = null;
  const point = (square: Square | null): void =>
    batch(() => {
      pointed.value = square;
      session?.orders.point(session.thoughts.past.value ? null : square);
    });
  const viewing = await startViewing(
    {
      skirmish,
      story: match,
      viewer,
      onHover: unlessSteered(point, ended),
      onPick(square, pointer) {
        pointed.value = square;
        // No order is given on a board of the past. A finger, which cannot hover, only points at it.
        if (!session?.thoughts.past.value) session?.orders.pick(square, pointer);
        else if (pointer === 'mouse') session.thoughts.release();
      },
      onCancel: () => session && backOut(session),
    },
    housing,
  );
  if (!viewing) return null;
  const { sound, projector } = viewing;
  const thinker = startThinker(ruleset.id, ended);
  const director = direct(projector, thinker);
  const orders = createOrders(ruleset, director, sound);
  const advisedOn = isAdvised ? orders.situation : signal(null);
  const hint = createHint({ situation: advisedOn, match, thinker, order: director.order, ended });
  const threats = createThreats(advisedOn, thinker, ended);
  const thoughts = createThoughts({
    skirmish,
    match,
    thinker,
    length: director.commands,
    moment: director.commands,
    isStill: computed(() => director.phase.value.name !== 'playing'),
    stopAt() {
      if (humanSides(skirmish.seats).length === 0) director.paused.value = true;
    },
    ended,
  });
  const intent = showCounsel({ thoughts, hint, threats }, viewing, ended);
  const saved = (): Saved => savedOf({ skirmish, match });
  session = {
    ...viewing,
    match,
    director,
    orders,
    pointed,
    point,
    isAdvised,
    hint,
    threats,
    thoughts,
    saved,
  };
  markBoard(session, intent, ended);
  keepOneInHand(session, ended);
  followCursor(session, ended);
  return session;
}
