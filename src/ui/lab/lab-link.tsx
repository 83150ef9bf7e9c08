import type { JSX } from 'preact';
import type { Plan } from '../../battle/action.ts';
import type { Call, Question } from '../../dice/call.ts';
import { questionOf } from '../../lab/questions.ts';
import { labLink } from './link.ts';

interface Props {
  readonly question: Question;
  /** The dice that fell. */
  readonly faces?: readonly number[];
  readonly isBrief?: boolean;
}

export function LabLink({ question: { rule, input }, faces = [], isBrief }: Props): JSX.Element {
  const href = labLink(rule, faces.length > 0 ? { ...input, faces: faces.join() } : input);
  return (
    <a class="lab-link" href={href} aria-label="Open in lab">
      {isBrief ? 'Lab' : 'Open in lab'}
    </a>
  );
}

/** Opens a roll that is still to come. */
export function CallLink({ call }: { readonly call: Call }): JSX.Element | null {
  const question = questionOf(call);
  return question ? <LabLink question={question} /> : null;
}

export function WhyTheseOdds({ call }: { readonly call: Call }): JSX.Element {
  return (
    <p class="why spread">
      <span class="dim">Why these odds?</span>
      <CallLink call={call} />
    </p>
  );
}

/** Opens a plan's chief roll. A preview that follows the pointer is gone before its link is reached. */
export function openInLab(plan: Plan | null): void {
  const call = plan?.prospects?.[0]?.breakdown().calls[0] ?? plan?.call ?? plan?.gates?.[0]?.call;
  const question = call && questionOf(call);
  if (question) location.hash = labLink(question.rule, question.input);
}
