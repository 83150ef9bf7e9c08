import type { JSX } from 'preact';
import type { Plan } from '../../battle/action.ts';
import type { Call, Question } from '../../dice/call.ts';
import { findRule } from '../../lab/index.ts';
import { questionOf } from '../../lab/questions.ts';
import { listedProspects } from '../battle/preview.ts';
import { labLink } from './link.ts';

interface Props {
  readonly question: Question;
  /** The dice that fell. */
  readonly faces?: readonly number[];
  readonly isBrief?: boolean;
  /** Tells it from the links beside it. */
  readonly title?: string;
}

export function LabLink({
  question: { rule, input },
  faces = [],
  isBrief,
  title,
}: Props): JSX.Element {
  const href = labLink(rule, faces.length > 0 ? { ...input, faces: faces.join() } : input);
  return (
    <a class="lab-link" href={href} aria-label={title ? `Open in lab: ${title}` : 'Open in lab'}>
      {title ? `Lab: ${title}` : isBrief ? 'Lab' : 'Open in lab'}
    </a>
  );
}

/** Opens a roll that is still to come. */
export function CallLink({
  call,
  isNamed,
}: {
  readonly call: Call;
  readonly isNamed?: boolean;
}): JSX.Element | null {
  const question = questionOf(call);
  if (!question) return null;
  return (
    <LabLink question={question} title={isNamed ? findRule(question.rule)?.title : undefined} />
  );
}

export function WhyTheseOdds({ calls }: { readonly calls: readonly Call[] }): JSX.Element {
  return (
    <p class="why spread">
      <span class="dim">Why these odds?</span>
      <span class="row">
        {calls.map((call, place) => (
          <CallLink key={place} call={call} isNamed={calls.length > 1} />
        ))}
      </span>
    </p>
  );
}

/** Opens a plan's chief roll. A preview that follows the pointer is gone before its link is reached. */
export function openInLab(plan: Plan | null): void {
  const call =
    (plan ? listedProspects(plan) : [])[0]?.breakdown().calls[0] ??
    plan?.call ??
    plan?.gates?.[0]?.call;
  const question = call && questionOf(call);
  if (question) location.hash = labLink(question.rule, question.input);
}
