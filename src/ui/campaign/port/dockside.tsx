import type { JSX } from 'preact';
import { inDays } from '../../../campaign/days.ts';
import { CARE_NAMES } from '../../../campaign/health/health.ts';
import { BAY_FITS, DRIVE_DELAYS, nextBay, overhaulPrice } from '../../../campaign/ship.ts';
import { storeList } from '../../../campaign/stores.ts';
import { dollars } from '../../../words/amounts.ts';
import { RuleTag } from '../../parts/rule-tag.tsx';
import type { Desk } from '../aboard/desk.ts';
import { OrderButton } from '../aboard/order-button.tsx';
import { ShipArt } from '../story/ship-art.tsx';
import { Recruits } from './recruits.tsx';

function Yard(desk: Desk): JSX.Element {
  const { campaign } = desk;
  const { drive, bay } = campaign;
  const next = nextBay(campaign);
  const [fitted, better] = [BAY_FITS[bay], next && BAY_FITS[next]];
  const [delay, price] = [DRIVE_DELAYS[drive], overhaulPrice(campaign)];
  return (
    <section class="panel card" aria-label="Yard">
      <h2>The yard</h2>
      <ShipArt drive={drive} />
      <div class="decision ruled">
        <p>
          The drive is {drive}
          {delay > 0 && `, which adds ${inDays(delay)} to every voyage`}. <RuleTag number="A30" />
        </p>
        {price > 0 && (
          <OrderButton
            desk={desk}
            order={{ type: 'overhaul' }}
            name={`Overhaul for ${dollars(price)}`}
          />
        )}
      </div>
      <div class="decision ruled">
        <p>
          The ship has a {fitted.name.toLowerCase()}.{' '}
          {better
            ? `A ${better.name.toLowerCase()} would raise the level of care from “${CARE_NAMES[fitted.care]}” to “${CARE_NAMES[better.care]}”, in port and under way.`
            : 'There is room for nothing better.'}{' '}
          <RuleTag number="U16" />
        </p>
        {better && (
          <OrderButton
            desk={desk}
            order={{ type: 'refit' }}
            name={`Refit for ${dollars(better.price)}`}
          />
        )}
      </div>
    </section>
  );
}

function Stores(desk: Desk): JSX.Element {
  const stock = storeList(desk.campaign);
  return (
    <section class="panel card" aria-label="Stores">
      <h2>Ship’s stores</h2>
      <p class="dim">
        {stock.length === 0 && 'They are empty. '}Salvage and spare gear are kept here. To buy, or
        to draw on them, choose a hand under Crew, and then Gear.
      </p>
      <ul class="save-list">
        {stock.map(({ key, name, count, price, resale }) => (
          <li key={key} class="decision">
            <p>
              {count > 1 && `${count} × `}
              {name} <span class="dim small">{dollars(price)} new</span>
            </p>
            <OrderButton
              desk={desk}
              order={{ type: 'sell', item: key }}
              name={`Sell ${count > 1 ? 'one ' : ''}for ${dollars(resale)}`}
              look="small"
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Dockside(desk: Desk): JSX.Element {
  return (
    <>
      <Recruits {...desk} />
      <div class="cards contracts">
        <Yard {...desk} />
        <Stores {...desk} />
      </div>
    </>
  );
}
