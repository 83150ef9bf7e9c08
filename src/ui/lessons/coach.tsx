import type { JSX } from 'preact';
import type { Debrief, Lesson, Step } from '../../lessons/lesson.ts';
import { Steps } from '../hud/log-panel.tsx';
import { forDevice } from '../input/wording.ts';
import { RuleTag } from '../parts/rule-tag.tsx';
import { CoachFrame } from './coach-frame.tsx';
import type { Conductor } from './conductor.ts';
import { Learnt } from './learnt.tsx';

interface Props {
  readonly lesson: Lesson;
  readonly conductor: Conductor;
}

function LastStep({ debrief: { text, rolls } }: { readonly debrief: Debrief }): JSX.Element {
  return (
    <div class="debrief">
      <p>{text}</p>
      <Steps steps={rolls} />
    </div>
  );
}

/** What a step asks the player to press in the coach's own panel. */
function Answers({
  step,
  conductor,
}: { readonly step: Step } & Pick<Props, 'conductor'>): JSX.Element | null {
  const { done, remark, cue } = conductor.progress.value;
  const press = (name: string, act: () => void, look = ''): JSX.Element => (
    <button
      key={name}
      type="button"
      class={`button ${look}`}
      data-landing={step.kind === 'quiz' || undefined}
      onClick={act}
    >
      {name}
    </button>
  );
  switch (step.kind) {
    case 'drill':
      return null;
    case 'demonstration':
      return press('Watch', conductor.resume, 'primary');
    case 'quiz':
      return <>{step.choices.map((choice) => press(choice, () => conductor.answer(choice)))}</>;
    case 'challenge':
      return (
        <>
          {remark && !cue && press('Try again', () => conductor.backTo(done), 'primary')}
          {!cue && press('Show me', conductor.reveal)}
        </>
      );
  }
}

/** The lesson's words, one step at a time. */
export function Coach({ lesson, conductor }: Props): JSX.Element {
  const { done, step, says, debrief, remark } = conductor.progress.value;
  return (
    <CoachFrame
      lesson={lesson}
      done={done}
      isBusy={conductor.phase.value.name === 'playing'}
      remark={remark}
      leavesFocus={step?.kind === 'challenge'}
      onRestart={() => conductor.backTo(0)}
    >
      {debrief && <LastStep debrief={debrief} />}
      {step ? (
        <>
          <p class="says">
            {step.kind === 'challenge' && <b>Over to you. </b>}
            {forDevice(says)} <RuleTag number={step.rule} />
          </p>
          {remark && <p class="remark">{forDevice(remark)}</p>}
          <div class="row answers">
            <Answers step={step} conductor={conductor} />
          </div>
        </>
      ) : (
        <Learnt lesson={lesson} />
      )}
    </CoachFrame>
  );
}
