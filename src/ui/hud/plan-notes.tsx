import type { JSX } from 'preact';
import type { Plan, Situation } from '../../battle/action.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { percent } from '../../dice/percent.ts';
import { outlookOf } from '../battle/outlook.ts';
import { CallLink } from '../lab/lab-link.tsx';
import { RuleTag } from '../parts/rule-tag.tsx';
import { AirNotes, ExitNote, KickNote, Onlookers, SlideNote } from './consequences.tsx';

interface Props {
  readonly ruleset: Ruleset;
  readonly situation: Situation;
  readonly plan: Plan;
}

/** All that follows from a plan, besides its odds on other soldiers. */
export function PlanNotes({ ruleset, situation, plan }: Props): JSX.Element {
  const { onlookers, slide } = outlookOf(ruleset, situation, plan);
  const { gates = [], kick, route, remark, call } = plan;
  return (
    <>
      {gates.map(({ text, chance, rule, call: gate }) => (
        <p key={text} class="ruled">
          <b data-tone="suppression">{percent(chance)}%</b> {text} <RuleTag number={rule} />{' '}
          <CallLink call={gate} />
        </p>
      ))}
      {remark && (
        <p class="ruled">
          {remark} {call && <CallLink call={call} />}
        </p>
      )}
      <AirNotes situation={situation} plan={plan} />
      <ExitNote situation={situation} plan={plan} />
      {kick && <KickNote kick={kick} />}
      {slide && <SlideNote slide={slide} />}
      {route && <Onlookers onlookers={onlookers} />}
    </>
  );
}
