import { type ReadonlySignal, signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { SpaceLesson } from '../../lessons/space/lesson.ts';
import { type SpaceRun, startSpaceLesson } from '../../lessons/space/run.ts';
import { BoardScreen } from '../battle/board-screen.tsx';
import { playOut } from '../battle/director.ts';
import type { Housing } from '../battle/viewing.ts';
import { useKeys } from '../hud/use-keys.ts';
import { CoachFrame } from '../lessons/coach-frame.tsx';
import { Learnt } from '../lessons/learnt.tsx';
import { lessonLink } from '../lessons/link.ts';
import { readdress } from '../navigation.ts';
import { Press } from '../parts/press.tsx';
import { RuleTag } from '../parts/rule-tag.tsx';
import { SOLO } from '../skirmish.ts';
import { completeLesson } from '../storage/lessons.ts';
import { FightMenu } from './dialogs.tsx';
import { asking, type Flight, type SpacePhase } from './director.ts';
import { Captions, FightFrame } from './frame.tsx';
import { startProjector } from './projector.ts';
import { Turn } from './turn.tsx';

/** The lesson as the coach tells it, which waits for the scene to catch up. */
interface Progress {
  readonly done: number;
  readonly says: string | null;
  readonly debrief: string | null;
  /** The choices to point out. In a challenge there are none until he asks. */
  readonly pointed: SpaceLesson['steps'][number]['wants'] | undefined;
  readonly hasErred: boolean;
}

interface LessonFlight extends Flight {
  readonly progress: ReadonlySignal<Progress>;
  reveal(): void;
  restart(): void;
}

function progressOf(run: SpaceRun): Progress {
  const step = run.step();
  return {
    done: run.done(),
    says: step?.says(run.fight.view(0)) ?? null,
    debrief: run.debrief(),
    pointed: step?.isChallenge ? undefined : run.wanted()?.choices,
    hasErred: false,
  };
}

async function startLessonFlight(
  lesson: SpaceLesson,
  stepsDone: number,
  housing: Housing,
): Promise<LessonFlight | null> {
  const sortie = { ...lesson, seed: 0, seats: SOLO };
  let run = startSpaceLesson(lesson, stepsDone);
  const projector = await startProjector(lesson, run.fight.view(0), 0, housing);
  if (!projector) return null;
  const phase = signal<SpacePhase>({ name: 'playing' });
  const progress = signal(progressOf(run));

  function settle(): void {
    if (housing.ended.aborted) return;
    const isComplete = run.step() === null;
    if (isComplete) completeLesson(lesson.id);
    readdress(lessonLink(lesson.id, isComplete ? 0 : run.done()));
    progress.value = progressOf(run);
    phase.value = isComplete ? { name: 'paused' } : asking(sortie, run.fight);
  }

  const show = (): void => {
    projector.cutTo(run.fight, run.fight.moves().length);
    settle();
  };
  show();
  let playing = Promise.resolve();
  return {
    ...projector,
    sortie,
    phase,
    progress,
    order(command) {
      if (phase.value.name !== 'orders') return;
      if (!run.give(command)) progress.value = { ...progress.value, hasErred: true };
      else
        playing = playOut(phase, () =>
          projector.playTo(run.fight, run.fight.moves().length).then(settle),
        );
    },
    reveal() {
      progress.value = { ...progress.value, pointed: run.wanted()?.choices };
    },
    async restart() {
      projector.skip();
      await playing;
      run = startSpaceLesson(lesson);
      show();
    },
  };
}

function LessonHud({
  lesson,
  flight,
}: {
  readonly lesson: SpaceLesson;
  readonly flight: LessonFlight;
}): JSX.Element | null {
  const showsMenu = useSignal(false);
  const showMenu = (shows: boolean) => (): void => {
    showsMenu.value = shows;
  };
  useKeys('space', () => ({ skip: flight.skip, back: showMenu(true), menu: showMenu(true) }));
  const phase = flight.phase.value;
  if (phase.name === 'broken') return null;
  const { done, says, debrief, pointed, hasErred } = flight.progress.value;
  const step = lesson.steps[done];
  const coach = (
    <CoachFrame
      lesson={lesson}
      done={done}
      isBusy={phase.name === 'playing'}
      remark={hasErred}
      onRestart={flight.restart}
    >
      {debrief && <p class="debrief">{debrief}</p>}
      {step ? (
        <>
          <p class="says">
            {step.isChallenge && <b>Over to you. </b>}
            {says} <RuleTag number={step.rule} />
          </p>
          {hasErred && (
            <p class="remark">
              {pointed
                ? 'Not that, this time. Choose what is ringed in yellow.'
                : 'That would not do it. Look at the odds, and try again.'}
            </p>
          )}
          <div class="row answers">{!pointed && <Press name="Show me" act={flight.reveal} />}</div>
        </>
      ) : (
        <Learnt lesson={lesson} />
      )}
    </CoachFrame>
  );
  return (
    <>
      <FightFrame arena={lesson} projector={flight} coach={coach} onMenu={showMenu(true)}>
        <Turn flight={flight} pointed={pointed} />
      </FightFrame>
      {showsMenu.value && <FightMenu sortie={flight.sortie} onClose={showMenu(false)} />}
    </>
  );
}

export function SpaceLessonScreen({
  lesson,
  stepsDone,
}: {
  readonly lesson: SpaceLesson;
  readonly stepsDone: number;
}): JSX.Element {
  return (
    <div class="space space-lesson">
      <BoardScreen
        start={(housing) => startLessonFlight(lesson, stepsDone, housing)}
        phaseOf={({ phase }) => phase.value.name}
        labelsOf={(flight) => <Captions projector={flight} />}
        hudOf={(flight) => <LessonHud lesson={lesson} flight={flight} />}
      />
    </div>
  );
}
