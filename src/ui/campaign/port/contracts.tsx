import type { JSX } from 'preact';
import { payOf, slackOf, travelDays } from '../../../campaign/contracts.ts';
import { careAboard, inDays, restCost } from '../../../campaign/days.ts';
import { isHurt } from '../../../campaign/health/health.ts';
import { missionOf, stageOf } from '../../../campaign/lookup.ts';
import { dyingWithin } from '../../../campaign/peril.ts';
import { sceneryOf } from '../../../campaign/site.ts';
import type { Offer } from '../../../campaign/state.ts';
import { paintBackdrop } from '../../../render/deck/index.ts';
import { dollars } from '../../../words/amounts.ts';
import { listed } from '../../../words/phrases.ts';
import { Painting } from '../../parts/painting.tsx';
import { RuleTag } from '../../parts/rule-tag.tsx';
import type { Desk } from '../aboard/desk.ts';
import { Figures } from '../aboard/figures.tsx';
import { OrderButton } from '../aboard/order-button.tsx';
import { Muster } from '../crew/hand-tile.tsx';
import { Prose } from '../story/prose.tsx';
import { RouteChart } from '../story/route-chart.tsx';
import { ShipArt } from '../story/ship-art.tsx';
import { TaskReminder } from '../tasks/reminder.tsx';
import { namesOf } from '../words.ts';

interface Props {
  readonly desk: Desk;
  readonly offer: Offer;
}

function Departure({ desk, offer }: Props): JSX.Element {
  const { campaign } = desk;
  const mission = missionOf(offer.mission);
  const voyage = travelDays(campaign, mission);
  const upkeep = restCost(campaign, voyage, false);
  const left = campaign.money - upkeep;
  const closed = stageOf(campaign, 'port')
    .offers.filter((each) => each !== offer)
    .map((each) => `“${missionOf(each.mission).name}”`);
  const dying = dyingWithin(campaign, voyage, careAboard(campaign));
  const hurt = campaign.crew.filter((hand) => isHurt(hand) && !dying.includes(hand));
  return (
    <>
      <ul class="terms">
        <li>
          The ship leaves now, and arrives on day {campaign.day + voyage}. The voyage’s upkeep is{' '}
          {dollars(upkeep)}, which leaves {left < 0 ? `a debt of ${dollars(-left)}` : dollars(left)}
          .
        </li>
        {left < 0 && <li class="problem">Nothing can be bought until that debt is paid.</li>}
        {closed.length > 0 && <li>It closes {listed(closed)} for good.</li>}
        <li>There is no shop, yard or hospital until the next port.</li>
        {hurt.length > 0 && <li>Still hurt, and nursed on the way: {namesOf(hurt)}.</li>}
        {dying.length > 0 && (
          <li class="problem">Without surgery, {namesOf(dying)} will die on the way.</li>
        )}
      </ul>
      <TaskReminder {...desk} />
    </>
  );
}

function Contract({ desk, offer }: Props): JSX.Element {
  const { campaign } = desk;
  const mission = missionOf(offer.mission);
  const { name, client, place, summary, approach, cargo } = mission;
  const { setting } = sceneryOf(mission);
  const slack = slackOf(campaign, offer);
  return (
    <section class="panel card contract" aria-label={name}>
      <header>
        {/* The worlds are in the sky behind the card, so it shows only what is near. */}
        <Painting
          class="fill"
          subject={setting}
          paint={(pen, width, height) => paintBackdrop(pen, width, height, setting, 'empty')}
        />
        <p class="eyebrow">{place}</p>
        <h2>{name}</h2>
        <p>{summary}</p>
      </header>
      <p class="eyebrow">For {client}</p>
      <Prose paragraphs={mission.briefing(campaign.past)} />
      <p class="dim small">
        A win also salvages: {cargo.name}, worth {dollars(cargo.worth)}.{' '}
        {approach && `It opens with a ${approach.game.name.toLowerCase()}. `}
        <RuleTag number="A30" />
      </p>
      <footer class="decision ruled">
        <Figures
          figures={[
            ['Pay', dollars(payOf(campaign, mission))],
            ['Voyage', inDays(travelDays(campaign, mission))],
            ['Deadline', `Day ${offer.deadline}`],
            ['To spare', inDays(slack), slack === 0],
          ]}
        />
        <OrderButton
          desk={desk}
          order={{ type: 'accept', mission: mission.id }}
          name="Take the contract"
          look="primary"
          warning={{
            title: `Take “${name}”?`,
            text: <Departure desk={desk} offer={offer} />,
            yes: 'Set out',
          }}
        />
      </footer>
    </section>
  );
}

export function Contracts(desk: Desk): JSX.Element {
  const { campaign } = desk;
  const { offers } = stageOf(campaign, 'port');
  return (
    <>
      <div class="vista">
        <ShipArt drive={campaign.drive} />
        <RouteChart campaign={campaign} />
      </div>
      {offers.length > 1 && <p class="panel">Taking one of these contracts closes the others.</p>}
      <div class="cards contracts">
        {offers.map((offer) => (
          <Contract key={offer.mission} desk={desk} offer={offer} />
        ))}
      </div>
      <Muster desk={desk} />
    </>
  );
}
