import type { JSX } from 'preact';
import { Press } from '../../parts/press.tsx';
import type { Desk } from '../aboard/desk.ts';
import { PROLOGUE } from '../address.ts';
import { Days } from './entries.tsx';
import { RouteChart } from './route-chart.tsx';

export function Journal({ campaign, turnTo }: Desk): JSX.Element {
  return (
    <section class="panel stack" aria-label="Journal">
      <header class="spread">
        <h2>Ship’s journal</h2>
        <Press name="Read the prologue" look="small" act={() => turnTo(PROLOGUE)} />
      </header>
      <RouteChart campaign={campaign} />
      <Days entries={campaign.journal} isLatestFirst />
    </section>
  );
}
