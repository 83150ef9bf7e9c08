import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Situation } from '../../battle/action.ts';
import { situationOf } from '../../battle/check.ts';
import { type Command, isRefusal } from '../../battle/command.ts';
import type { Side } from '../../battle/state.ts';
import type { Viewer } from '../../battle/view.ts';
import type { Match } from '../../match/match.ts';
import { HUMAN, humanSides, type Skirmish } from '../../match/skirmish.ts';
import { uncovered } from '../pages/open-page.ts';
import { halt } from '../recovery/fault.ts';
import { beat } from './beat.ts';
import type { Projector } from './projector.ts';
import type { Thinker } from './thinker.ts';

/** The phases that playing something out passes through by itself. */
export type Stall = { readonly name: 'playing' } | { readonly name: 'broken' };

export type Phase =
  | Stall
  | { readonly name: 'paused' | 'over' }
  | { readonly name: 'hand-over'; readonly side: Side }
  | { readonly name: 'orders'; readonly situation: Situation; readonly canUndo: boolean };

/** Runs a battle: shows what happened, then asks whoever is next, person or AI. */
export interface Director {
  readonly phase: ReadonlySignal<Phase>;
  /** While set, the AI waits before its next command. */
  readonly paused: Signal<boolean>;
  /** How many commands have been given. */
  readonly commands: ReadonlySignal<number>;
  /** Gives a person's command. It settles when a person is needed again. */
  order(command: Command): Promise<void>;
  undo(): void;
  /** Ends a hand-over or a pause. */
  resume(): void;
}

/** Time to read a result before the screen is covered, and to notice whose turn it is. */
const LINGER = 1300;
const BETWEEN_COMMANDS = 260;

function handsOver({ seats, fog }: Skirmish): boolean {
  return fog && humanSides(seats).length === 2;
}

/** Whose view the screen opens on. With no person playing, or two in the open, it shows all. */
export function firstViewer(skirmish: Skirmish, match: Match): Viewer {
  if (handsOver(skirmish)) return match.sideToPlay();
  const [only, second] = humanSides(skirmish.seats);
  return second === undefined ? (only ?? null) : null;
}

/** The phase in which a person gives a side's next command. */
export function ordersFrom(match: Match, side: Side): Phase {
  const situation = situationOf(match.view(side));
  if (isRefusal(situation)) throw new Error(situation.reason);
  return { name: 'orders', situation, canUndo: match.canUndo() };
}

/** Plays something out. A fault stops the battle where it can be seen. */
export async function playOut<Other>(
  phase: Signal<Other | Stall>,
  play: () => Promise<void>,
): Promise<void> {
  try {
    phase.value = { name: 'playing' };
    await play();
  } catch (error) {
    phase.value = { name: 'broken' };
    halt(error);
  }
}

interface Cast {
  readonly skirmish: Skirmish;
  readonly match: Match;
  readonly projector: Projector;
  readonly thinker: Thinker;
  readonly autosave: () => Promise<void>;
  readonly ended: AbortSignal;
}

export function createDirector({
  skirmish,
  match,
  projector,
  thinker,
  autosave,
  ended,
}: Cast): Director {
  const phase = signal<Phase>({ name: 'playing' });
  const paused = signal(false);
  const given = (): number => match.moves().length - 1;
  const commands = signal(given());
  const { seats } = skirmish;

  async function askAi(side: Side): Promise<void> {
    const isInSight = projector.view.value.turn !== null;
    const [command] = await Promise.all([
      thinker.decide(seats[side], match.view(side), match.decisionSeed()),
      isInSight && beat(BETWEEN_COMMANDS),
    ]);
    if (!ended.aborted) await execute(command);
  }

  async function execute(command: Command): Promise<void> {
    const refusal = match.execute(command);
    if (refusal) throw new Error(`“${command.action}” was refused: ${refusal.reason}`);
    await autosave();
    commands.value = given();
  }

  /** Plays on until a person is needed. */
  async function playOn(): Promise<void> {
    for (await projector.catchUp(); !ended.aborted; await projector.catchUp()) {
      await uncovered();
      const side = match.sideToPlay();
      if (side === null || (handsOver(skirmish) && side !== projector.view.value.viewer)) {
        await beat(LINGER);
        phase.value = side === null ? { name: 'over' } : { name: 'hand-over', side };
        return;
      }
      if (seats[side] === HUMAN) {
        phase.value = ordersFrom(match, side);
        return;
      }
      if (paused.value) {
        phase.value = { name: 'paused' };
        return;
      }
      await askAi(side);
    }
  }

  /** Does one thing and plays on. */
  function run(first: () => unknown): Promise<void> {
    return playOut(phase, async () => {
      await first();
      await playOn();
    });
  }

  const opener = match.sideToPlay();
  if (handsOver(skirmish) && opener !== null) phase.value = { name: 'hand-over', side: opener };
  else void run(() => {});

  return {
    phase,
    paused,
    commands,
    async order(command) {
      if (phase.value.name === 'orders') await run(() => execute(command));
    },
    undo() {
      if (phase.value.name !== 'orders' || !match.undo()) return;
      void run(() => {
        commands.value = given();
        projector.cutTo(projector.view.value.viewer);
        return autosave();
      });
    },
    resume() {
      const waiting = phase.value;
      paused.value = false;
      if (waiting.name === 'hand-over') void run(() => projector.cutTo(waiting.side));
      if (waiting.name === 'paused') void run(() => {});
    },
  };
}
