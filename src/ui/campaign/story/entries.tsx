import type { JSX } from 'preact';
import type { Entry } from '../../../campaign/journal.ts';
import { facesShown } from '../../../dice/explain.ts';
import { Steps } from '../../hud/log-panel.tsx';
import { LabLink } from '../../lab/lab-link.tsx';
import { RuleTag } from '../../parts/rule-tag.tsx';
import { signedDollars } from '../words.ts';

function Line({ entry }: { readonly entry: Entry }): JSX.Element {
  const { text, rule, money, steps = [], question } = entry;
  const faces = facesShown(steps);
  return (
    <li class={steps.length > 0 ? 'roll' : undefined}>
      <div class="spread">
        <p>
          {text} <RuleTag number={rule ?? null} />{' '}
          {question && <LabLink question={question} faces={faces} />}
        </p>
        {money ? <b data-tone={money > 0 ? 'good' : 'light'}>{signedDollars(money)}</b> : null}
      </div>
      {steps.length > 0 && <Steps steps={steps} />}
    </li>
  );
}

/** Lines of the journal, each roll with its dice. */
export function Entries({ entries }: { readonly entries: readonly Entry[] }): JSX.Element {
  return (
    <ol class="log entries">
      {entries.map((entry, place) => (
        <Line key={place} entry={entry} />
      ))}
    </ol>
  );
}

/** Entries under their days, in the order given. */
export function Days({
  entries,
  isLatestFirst = false,
}: {
  readonly entries: readonly Entry[];
  readonly isLatestFirst?: boolean;
}): JSX.Element {
  const days = [...new Set(entries.map(({ day }) => day))];
  return (
    <>
      {(isLatestFirst ? days.toReversed() : days).map((day) => (
        <section key={day} class="journal-day">
          <h3 class="eyebrow">Day {day}</h3>
          <Entries entries={entries.filter((entry) => entry.day === day)} />
        </section>
      ))}
    </>
  );
}
