import { type ReadonlySignal, signal } from '@preact/signals';
import type { Progress, Run } from '../../lessons/run.ts';
import { PLAYER } from '../../lessons/wording.ts';
import { type Director, ordersFrom, type Phase, playOut } from '../battle/director.ts';
import type { Projector } from '../battle/projector.ts';

/** Directs a lesson: the coach speaks only once the board has shown what he speaks of. */
export interface Conductor extends Director {
  readonly progress: ReadonlySignal<Progress>;
  answer(choice: string): void;
  backTo(step: number): void;
  reveal(): void;
}

export function createConductor(run: Run, projector: Projector): Conductor {
  const { match } = run;
  const phase = signal<Phase>({ name: 'playing' });
  const progress = signal(run.progress());
  const commands = signal(0);
  let showing = Promise.resolve();

  function show(change: () => void): Promise<void> {
    showing = playOut(phase, async () => {
      change();
      await projector.catchUp();
      commands.value = match.moves().length - 1;
      progress.value = run.progress();
      phase.value = progress.value.takesOrders ? ordersFrom(match, PLAYER) : { name: 'paused' };
    });
    return showing;
  }

  async function act(change: () => void): Promise<void> {
    if (phase.value.name !== 'playing') await show(change);
  }

  function takeBack(change: () => void): void {
    void act(() => {
      change();
      projector.jumpToPresent(PLAYER);
    });
  }

  void show(() => projector.jumpToPresent(PLAYER));
  return {
    phase,
    progress,
    commands,
    paused: signal(true),
    order: (command) => act(() => run.order(command)),
    resume: () => void act(run.watch),
    answer: (choice) => void act(() => run.answer(choice)),
    undo: () => takeBack(run.undo),
    backTo(step) {
      projector.skip();
      void showing.then(() => takeBack(() => run.backTo(step)));
    },
    reveal: () => takeBack(run.reveal),
  };
}
