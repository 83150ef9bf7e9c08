import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { slackOf } from '../../../campaign/contracts.ts';
import {
  careAboard,
  HOSPITAL_FEE,
  inDays,
  LONGEST_REST,
  lapsingBy,
  restCost,
} from '../../../campaign/days.ts';
import type { Hand } from '../../../campaign/hand.ts';
import { CARE_NAMES, type Care, isHurt } from '../../../campaign/health/health.ts';
import { daysToHeal } from '../../../campaign/health/recovery.ts';
import { missionOf, stageOf } from '../../../campaign/lookup.ts';
import { dyingWithin } from '../../../campaign/peril.ts';
import { dollars } from '../../../words/amounts.ts';
import { listed } from '../../../words/phrases.ts';
import { Choice } from '../../parts/choice.tsx';
import { RuleTag } from '../../parts/rule-tag.tsx';
import { Sheet } from '../../parts/sheet.tsx';
import type { Desk } from '../aboard/desk.ts';
import { OrderButton } from '../aboard/order-button.tsx';
import { balance, namesOf } from '../words.ts';

function prognosis(hand: Hand, care: Care, days: number): string {
  const needed = daysToHeal(hand, care);
  if (needed === null) return 'Only surgery can wake him';
  if (hand.health.coma !== null)
    return `Operated on at once. If he lives, he needs ${inDays(needed)}`;
  return needed <= days
    ? `Healed after ${inDays(needed)}`
    : `Still hurt: he needs ${inDays(needed)}`;
}

/** Days in port: what they cost, whom they heal and what they let slip. */
export function Rest(desk: Desk): JSX.Element {
  const { campaign } = desk;
  const length = useSignal(1);
  const where = useSignal<'aboard' | 'hospital'>('aboard');
  const [days, inHospital] = [length.value, where.value === 'hospital'];
  const care = inHospital ? 'hospital' : careAboard(campaign);
  const cost = restCost(campaign, days, inHospital);
  const { offers } = stageOf(campaign, 'port');
  const lapsing = lapsingBy(campaign, days);
  const lost = listed(lapsing.map(({ mission }) => `“${missionOf(mission).name}”`));
  const dying = dyingWithin(campaign, days, care);
  const loss = [
    dying.length > 0 && `${namesOf(dying)} would die without surgery.`,
    lapsing.length > 0 && `${lost} would lapse.`,
    lapsing.length === offers.length && 'The story would go on without that win.',
  ]
    .filter(Boolean)
    .join(' ');
  return (
    <section class="panel stack" aria-label="Rest">
      <h2>Rest in port</h2>
      <div class="two-columns">
        <div class="stack">
          <label class="field">
            <span class="eyebrow">Days: {days}</span>
            <input
              type="range"
              aria-label="Days"
              min={1}
              max={LONGEST_REST}
              value={days}
              onInput={({ currentTarget }) => {
                length.value = currentTarget.valueAsNumber;
              }}
            />
          </label>
          <Choice
            legend="The wounded lie"
            value={where.value}
            names={{ aboard: 'Aboard', hospital: 'In hospital' }}
            onChange={(next) => {
              where.value = next;
            }}
          />
          <p class="dim small">
            Level of care: {CARE_NAMES[care]}.{' '}
            {inHospital && `Each patient costs ${dollars(HOSPITAL_FEE)} a day. `}
            <RuleTag number="U16" />
          </p>
        </div>
        <Sheet
          lines={[
            {
              name: 'Cost',
              value: `${dollars(cost)}, which leaves ${balance(campaign.money - cost)}`,
            },
            ...campaign.crew.filter(isHurt).map((hand) => ({
              name: hand.character.name,
              value: prognosis(hand, care, days),
            })),
            ...offers.map((offer) => ({
              name: missionOf(offer.mission).name,
              value: lapsing.includes(offer)
                ? 'Lapses'
                : `${inDays(slackOf(campaign, offer) - days)} still to spare`,
            })),
          ]}
        />
      </div>
      <footer class="decision ruled">
        <p class="problem" role="status">
          {loss}
        </p>
        <OrderButton
          desk={desk}
          order={{ type: 'rest', days, inHospital }}
          name={`Rest ${inDays(days)}`}
          look="primary"
          warning={
            loss ? { title: 'Rest so long?', text: <p>{loss}</p>, yes: 'Rest anyway' } : undefined
          }
        />
      </footer>
    </section>
  );
}
