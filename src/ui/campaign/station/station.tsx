import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BOTH_SIDES } from '../../../battle/state.ts';
import { pendingApproach } from '../../../campaign/approach.ts';
import { scenarioOf, usualParty } from '../../../campaign/boarding.ts';
import type { HandId } from '../../../campaign/hand.ts';
import { missionOf, stageOf } from '../../../campaign/lookup.ts';
import { siteOf } from '../../../campaign/site.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import { MapPicture } from '../../parts/map-picture.tsx';
import { Terms } from '../../parts/terms.tsx';
import { describeGear } from '../../squads/words.ts';
import type { Desk } from '../aboard/desk.ts';
import { OrderButton } from '../aboard/order-button.tsx';
import { Prose } from '../story/prose.tsx';
import { TaskReminder } from '../tasks/reminder.tsx';
import { ApproachPanel } from './approach.tsx';
import { Party } from './party.tsx';
import { SiteFacts } from './site-facts.tsx';

/** The party picked for one target, which outlasts a visit to another part of the ship. */
const picked = signal<{ readonly target: string; readonly party: readonly HandId[] } | null>(null);

function DeckPlan({
  desk: { campaign },
  scenario,
}: {
  readonly desk: Desk;
  readonly scenario: Scenario | null;
}): JSX.Element {
  const { intelligence } = siteOf(campaign);
  if (!scenario || intelligence === 'none')
    return (
      <div class="map-picture no-scan">
        <p class="eyebrow">No deck plan: only a scan would show it</p>
      </div>
    );
  return (
    <>
      <MapPicture scenario={scenario} showing={intelligence === 'all' ? BOTH_SIDES : [0]} />
      <p class="dim small">
        {intelligence === 'all'
          ? scenario.sides[1].soldiers
              .map((guard) => `${guard.name}: ${describeGear(guard)}`)
              .join('; ')
          : 'The scan did not show the guards.'}
      </p>
    </>
  );
}

/** Standing off the target: what is known of it, the approach, and who goes in. */
export function Station(desk: Desk): JSX.Element {
  const { campaign } = desk;
  const { mission: id, flight } = stageOf(campaign, 'station');
  const mission = missionOf(id);
  const approach = pendingApproach(campaign);
  const target = [campaign.seed, campaign.day, id].join();
  const chosen = picked.value?.target === target ? picked.value.party : usualParty(campaign);
  const party = chosen.filter((each) => campaign.crew.some((hand) => hand.id === each));
  const scenario = useMemo(() => {
    // The plan needs someone on it, even before anyone has been chosen.
    const shown = party.length > 0 ? party : usualParty(campaign);
    return shown.length > 0 ? scenarioOf(campaign, shown) : null;
  }, [campaign, party.join()]);
  return (
    <>
      <div class="briefing-columns target">
        <section class="panel stack" aria-label="Deck plan">
          <DeckPlan desk={desk} scenario={scenario} />
          {!approach && <SiteFacts site={siteOf(campaign)} />}
        </section>
        <section class="panel stack" aria-label="Briefing">
          <header>
            <p class="eyebrow">For {mission.client}</p>
            <h2>{mission.name}</h2>
          </header>
          <Prose paragraphs={mission.briefing(campaign.past)} />
          {flight && (
            <p>
              <b>The approach was {flight}.</b> {mission.approach?.[flight].text}
            </p>
          )}
          {scenario && <Terms scenario={scenario} />}
          <TaskReminder {...desk} />
        </section>
      </div>
      {approach ? (
        <ApproachPanel desk={desk} approach={approach} />
      ) : (
        <Party
          desk={desk}
          party={party}
          scenario={scenario}
          onChange={(next) => {
            picked.value = { target, party: next };
          }}
        />
      )}
      <OrderButton
        desk={desk}
        order={{ type: 'abandon' }}
        name="Abandon the contract"
        warning={{
          title: `Abandon “${mission.name}”?`,
          text: (
            <p>
              Nobody is hurt and nothing is paid. It lapses, and the story goes on without that win.
            </p>
          ),
          yes: 'Abandon it',
        }}
      />
    </>
  );
}
