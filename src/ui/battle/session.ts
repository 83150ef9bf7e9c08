import { effect } from '@preact/signals';
import { onBoard } from '../../grid/board.ts';
import { type Match, startMatch } from '../../match/match.ts';
import type { Saved } from '../../match/skirmish.ts';
import { createAutosave } from '../storage/autosave.ts';
import type { Slot } from '../storage/battles.ts';
import { createDirector, type Director, firstViewer } from './director.ts';
import { startOpponent } from './opponent.ts';
import { createOrders, type Orders } from './orders.ts';
import { overlayOf } from './overlay.ts';
import { type Housing, startViewing, type Viewing } from './viewing.ts';

/** One live battle on screen, with everything wired together. */
export interface Session extends Viewing {
  readonly match: Match;
  readonly director: Director;
  readonly orders: Orders;
  /** The battle as it stands. */
  saved(): Saved;
}

/** Starts a battle, or takes up a saved one. It is null if its housing ends first. */
export async function startSession(
  { skirmish, moves }: Saved,
  slot: Slot | undefined,
  housing: Housing,
): Promise<Session | null> {
  const { ruleset } = skirmish;
  const { ended } = housing;
  const match = startMatch(skirmish, moves);
  const viewer = firstViewer(skirmish, match);
  let session: Session | null = null;
  const viewing = await startViewing(
    {
      skirmish,
      story: match,
      viewer,
      onHover: (square) => session?.orders.point(square),
      onPick: (square, pointer) => session?.orders.pick(square, pointer),
      onCancel: () => session?.orders.cancel(),
    },
    housing,
  );
  if (!viewing) return null;
  const { stage, sound, projector } = viewing;
  if (moves.length > 0) projector.jumpToPresent(viewer);

  const saved = (): Saved => ({ skirmish, moves: [...match.moves()] });
  const autosave = createAutosave(saved, slot, ended);
  // Merely opening a battle must not take its slot from another tab.
  if (!slot) void autosave();
  const opponent = startOpponent();
  const director = createDirector({ skirmish, match, projector, opponent, autosave, ended });
  const orders = createOrders(ruleset, director, sound);

  const effects = [
    effect(() => {
      const situation = orders.situation.value;
      const picked = orders.selection.value?.action ?? null;
      const pointed = orders.pointed.value ?? undefined;
      const isInSpace = situation && pointed && !onBoard(situation.view.board, pointed);
      const cursor = isInSpace && picked?.aimedAt !== 'square' ? undefined : pointed;
      stage.setOverlay(
        situation ? { cursor, ...overlayOf(ruleset, situation, picked, orders.preview.value) } : {},
      );
    }),
    effect(() => {
      const at = orders.situation.value?.soldier.at;
      if (at) stage.reveal([at]);
    }),
  ];
  for (const dispose of [...effects, opponent.dismiss])
    ended.addEventListener('abort', () => dispose());
  session = { ...viewing, match, director, orders, saved };
  return session;
}
