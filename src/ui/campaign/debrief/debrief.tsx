import type { JSX } from 'preact';
import { missionOf, stageOf } from '../../../campaign/lookup.ts';
import { sumOf } from '../../../numbers/sum.ts';
import { Press } from '../../parts/press.tsx';
import type { Desk } from '../aboard/desk.ts';
import { OrderButton } from '../aboard/order-button.tsx';
import { Muster } from '../crew/hand-tile.tsx';
import { Entries } from '../story/entries.tsx';
import { Prose } from '../story/prose.tsx';
import { TaskReminder } from '../tasks/reminder.tsx';
import { signedDollars } from '../words.ts';
import { regretsOf } from './regrets.ts';

function Regrets({ regrets }: { readonly regrets: readonly string[] }): JSX.Element {
  return (
    <ul class="terms problem">
      {regrets.map((regret) => (
        <li key={regret}>{regret}</li>
      ))}
    </ul>
  );
}

export function Debrief(desk: Desk): JSX.Element {
  const { campaign, turnTo } = desk;
  const { mission: id, outcome, party } = stageOf(campaign, 'debrief');
  const mission = missionOf(id);
  const report = mission.reports[outcome];
  const today = campaign.journal.filter(({ day }) => day === campaign.day);
  const since = today.slice(today.findLastIndex(({ text }) => text === report) + 1);
  const accounts = since.filter(({ money, rule }) => money !== undefined || rule === 'A30');
  const total = sumOf(accounts, ({ money = 0 }) => money);
  const regrets = regretsOf(campaign);
  return (
    <>
      <section class="panel stack" aria-label="Report">
        <header class="verdict" data-side={outcome === 'won' ? 0 : 1}>
          <p class="eyebrow">{mission.name}</p>
          <h2 class="headline">Contract {outcome}</h2>
        </header>
        <Prose paragraphs={[report]} />
        {regrets.length > 0 && (
          <div class="decision ruled">
            <Regrets regrets={regrets} />
            <Press name="To the sickbay" look="small" act={() => turnTo('sickbay')} />
          </div>
        )}
        <TaskReminder {...desk} />
        <footer class="decision ruled">
          <p class="dim">Departing ends the contract, and the ship puts in to port.</p>
          <OrderButton
            desk={desk}
            order={{ type: 'depart' }}
            name="Depart"
            look="primary large"
            warning={
              regrets.length > 0
                ? {
                    title: 'Depart now?',
                    text: <Regrets regrets={regrets} />,
                    yes: 'Depart anyway',
                  }
                : undefined
            }
          />
        </footer>
      </section>
      <Muster desk={desk} hands={campaign.crew.filter((hand) => party.includes(hand.id))} />
      <div class="briefing-columns">
        <section class="panel stack" aria-label="Wounds and experience">
          <h2>Wounds and experience</h2>
          <Entries entries={since.filter((entry) => !accounts.includes(entry))} />
        </section>
        <section class="panel stack" aria-label="Pay and salvage">
          <h2>Pay and salvage</h2>
          <Entries entries={accounts} />
          <p class="spread ruled heading">
            In all <b>{signedDollars(total)}</b>
          </p>
        </section>
      </div>
    </>
  );
}
