import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { isRefusal } from '../../battle/command.ts';
import type { Side } from '../../battle/state.ts';
import { HUMAN, humanSides } from '../../match/skirmish.ts';
import type { SavedFight, Sortie } from '../../match/sortie.ts';
import { type Fight, startFight } from '../../space/fight.ts';
import type { FightState } from '../../space/game.ts';
import type { FightCommand, Prompt } from '../../space/prompt.ts';
import { beat } from '../battle/beat.ts';
import { playOut, type Stall } from '../battle/director.ts';
import type { Berth } from '../battle/owner.ts';
import type { Housing } from '../battle/viewing.ts';
import { uncovered } from '../pages/open-page.ts';
import { createAutosave } from '../storage/autosave.ts';
import { type SpaceProjector, startProjector } from './projector.ts';
import { onlookerFor } from './sortie.ts';

export interface Asking {
  readonly name: 'orders';
  readonly prompt: Prompt;
  /** The view of the side that is asked, its own secrets included. */
  readonly view: FightState;
}

export type SpacePhase =
  | Stall
  | Asking
  | { readonly name: 'paused' | 'over' }
  /** The screen is covered until that side alone is looking or, for null, both are. */
  | { readonly name: 'hand-over'; readonly side: Side | null };

/** What the panels of a fight work from, whether it is live or a lesson. */
export interface Flight extends SpaceProjector {
  readonly sortie: Sortie;
  readonly phase: ReadonlySignal<SpacePhase>;
  order(command: FightCommand): void;
}

export interface LiveFlight extends Flight {
  /** While set, the AI waits before its next command. */
  readonly paused: Signal<boolean>;
  saved(): SavedFight;
  /** Ends a hand-over or a pause. */
  resume(): void;
}

const LINGER = 1100;

/** The phase in which a person answers the fight's prompt. */
export function asking({ game }: Sortie, fight: Fight): Asking {
  const view = fight.view(fight.sideToPlay());
  const prompt = game.prompt(view);
  if (!prompt) throw new Error('The fight asks for nothing');
  return { name: 'orders', prompt, view };
}

/** Runs a fight: shows what happened, then asks whoever is next, person or AI. */
export async function startFlight(
  { sortie, moves }: SavedFight,
  slot: Berth | undefined,
  housing: Housing,
): Promise<LiveFlight | null> {
  const { game, seats } = sortie;
  const { ended } = housing;
  const fight = startFight(sortie, moves);
  const onlooker = onlookerFor(seats);
  const projector = await startProjector(
    sortie,
    fight.view(onlooker, moves.length),
    onlooker,
    housing,
  );
  if (!projector) return null;
  const { playTo } = projector;
  projector.cutTo(fight, moves.length);
  const saved = (): SavedFight => ({ sortie, moves: [...fight.moves()] });
  const autosave = createAutosave(saved, slot, ended);
  const phase = signal<SpacePhase>({ name: 'playing' });
  const paused = signal(false);
  /** Who has the screen to himself, at a hot seat. */
  let alone: Side | null = null;

  /** Who alone may look at what comes next. Null is both, as whenever there is something to watch. */
  function privyNext(hasNews: boolean): Side | null {
    const prompt = game.prompt(fight.view(null));
    return humanSides(seats).length === 2 && prompt?.isSecret && !hasNews ? prompt.side : null;
  }

  function handsOver(side: Side | null): boolean {
    if (side === alone) return false;
    alone = side;
    phase.value = { name: 'hand-over', side };
    return true;
  }

  async function execute(command: FightCommand): Promise<void> {
    const answer = fight.execute(command);
    if (isRefusal(answer)) throw new Error(`“${command.action}” was refused: ${answer.reason}`);
    await autosave();
  }

  async function playOn(): Promise<void> {
    while (!ended.aborted) {
      await playTo(fight, fight.moves().length);
      await uncovered();
      const side = fight.sideToPlay();
      if (side === null) {
        await beat(LINGER);
        phase.value = { name: 'over' };
        return;
      }
      if (seats[side] === HUMAN) {
        if (privyNext(false) !== alone && alone === null) await beat(LINGER);
        if (!handsOver(privyNext(false))) phase.value = asking(sortie, fight);
        return;
      }
      if (paused.value) {
        phase.value = { name: 'paused' };
        return;
      }
      const player = game.players.find(({ id }) => id === seats[side]);
      if (!player) throw new Error(`There is no player ${seats[side]}`);
      // Lets the page draw between decisions, even at instant speed.
      await beat(0);
      await execute(player.decide(fight.view(side), fight.decisionFaces()));
    }
  }

  void playOut(phase, async () => {
    if (!slot) await autosave();
    await playOn();
  });
  return {
    ...projector,
    sortie,
    phase,
    paused,
    saved,
    order(command) {
      if (phase.value.name !== 'orders') return;
      void playOut(phase, async () => {
        await execute(command);
        const seen = fight.glimpses('public', fight.moves().length - 1);
        const hasNews = seen.some(({ event }) => event.type !== 'noted');
        if (alone === null || !handsOver(privyNext(hasNews))) await playOn();
      });
    },
    resume() {
      paused.value = false;
      if (['hand-over', 'paused'].includes(phase.value.name)) void playOut(phase, playOn);
    },
  };
}
