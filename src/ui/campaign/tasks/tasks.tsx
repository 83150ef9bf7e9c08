import type { JSX } from 'preact';
import { comatose } from '../../../campaign/peril.ts';
import type { Attempt, Campaign } from '../../../campaign/state.ts';
import { TASKS, tasksOffered } from '../../../campaign/tasks/index.ts';
import { Badge } from '../../parts/marks.tsx';
import { RuleTag } from '../../parts/rule-tag.tsx';
import type { Desk } from '../aboard/desk.ts';
import { Entries } from '../story/entries.tsx';
import { namesOf } from '../words.ts';
import { Chances, RESULTS } from './chances.tsx';

/** How it went, with its roll and the line of the journal that follows that. */
function Tried({
  campaign: { journal },
  attempt: { task, result },
}: {
  readonly campaign: Campaign;
  readonly attempt: Attempt;
}): JSX.Element {
  const roll = journal.findLastIndex(
    ({ text, steps }) => steps && text.startsWith(`${TASKS[task].name}:`),
  );
  return (
    <div class="stack tight tried">
      <p class="row">
        <Badge text={RESULTS[result].label} tone={RESULTS[result].tone} />
      </p>
      {roll >= 0 && <Entries entries={journal.slice(roll, roll + 2)} />}
    </div>
  );
}

export function Tasks(desk: Desk): JSX.Element {
  const { campaign } = desk;
  const offered = tasksOffered(campaign);
  const sleepers = comatose(campaign);
  return (
    <>
      <header class="panel">
        <h2>Tasks</h2>
        <p class="dim">
          {offered.length === 0 && 'There is nothing to try just now. '}Each can be tried once on a
          contract, and each hand has time for one here. Both his dice must beat the third for a
          major success, and one for a minor. <RuleTag number="Q6" /> <RuleTag number="A31" />
        </p>
        {campaign.stage.name === 'port' && sleepers.length > 0 && (
          <p class="problem">
            See to {namesOf(sleepers)} in the sickbay first: a task that takes days may outlast a
            coma.
          </p>
        )}
      </header>
      <div class="cards">
        {offered.map((task) => {
          const { name, about } = TASKS[task];
          const attempt = campaign.attempts.find((each) => each.task === task);
          return (
            <section key={task} class="panel card task" aria-label={name}>
              <h3>{name}</h3>
              <p class="dim">{about}</p>
              {attempt ? (
                <Tried campaign={campaign} attempt={attempt} />
              ) : (
                <Chances key={campaign.attempts.length} {...desk} task={task} />
              )}
            </section>
          );
        })}
      </div>
    </>
  );
}
