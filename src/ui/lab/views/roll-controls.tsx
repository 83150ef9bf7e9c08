import type { JSX } from 'preact';
import { upTo } from '../../../numbers/range.ts';

export function FacePad({
  sides,
  onFace,
}: {
  readonly sides: number;
  readonly onFace: (face: number) => void;
}): JSX.Element {
  return (
    <fieldset class="face-pad">
      <legend class="small">Roll a d{sides}. What does it show?</legend>
      {upTo(1, sides).map((face) => (
        <button key={face} type="button" class="button small" onClick={() => onFace(face)}>
          {face}
        </button>
      ))}
    </fieldset>
  );
}

interface StepperProps {
  readonly step: number;
  readonly isLast: boolean;
  readonly onBack: () => void;
  readonly onNext: () => void;
}

export function Stepper({ step, isLast, onBack, onNext }: StepperProps): JSX.Element {
  return (
    <div class="row">
      <button type="button" class="button small" disabled={step <= 1} onClick={onBack}>
        Previous step
      </button>
      <button type="button" class="button small primary" disabled={isLast} onClick={onNext}>
        Next step
      </button>
      <span class="dim small">
        Step {step}
        {isLast && ', the last'}
      </span>
    </div>
  );
}
