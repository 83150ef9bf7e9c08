import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { upkeepOf } from '../../../campaign/days.ts';
import { BAY_FITS } from '../../../campaign/ship.ts';
import type { Campaign } from '../../../campaign/state.ts';
import { isBonded, WINS_FOR_BOND, winsOf } from '../../../campaign/tale/record.ts';
import { dollars } from '../../../words/amounts.ts';
import { Frame } from '../../menus/frame.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Press } from '../../parts/press.tsx';
import type { Helm } from '../helm.ts';
import { skyAround } from '../sky.ts';
import { balance, DRIVE_NAMES, whereabouts } from '../words.ts';
import { Figures } from './figures.tsx';
import { CampaignMenu } from './menu.tsx';
import { News } from './news.tsx';
import { partsAt } from './parts.ts';

function Standing({ campaign }: { readonly campaign: Campaign }): JSX.Element {
  const { day, money, drive, bay, past } = campaign;
  return (
    <Figures
      figures={[
        ['Day', day],
        ['Bond', isBonded(past) ? 'Earned' : `${winsOf(past)} of ${WINS_FOR_BOND} wins`],
        [money < 0 ? 'In debt' : 'Account', balance(money), money < 0],
        ['Upkeep', `${dollars(upkeepOf(campaign))} a day`],
        ['Drive', DRIVE_NAMES[drive], drive === 'failing'],
        ['Bay', BAY_FITS[bay].name],
      ]}
    />
  );
}

/** The ship between fights. */
export function Aboard({
  helm,
  part,
}: {
  readonly helm: Helm;
  readonly part: Signal<string>;
}): JSX.Element {
  const { campaign } = helm.shown.value;
  const hasMenu = useSignal(false);
  const showMenu = (shows: boolean) => (): void => {
    hasMenu.value = shows;
  };
  const turnTo = (next: string): void => {
    part.value = next;
    helm.news.value = [];
  };
  const [id, detail = ''] = part.value.split('-');
  const parts = partsAt(campaign.stage);
  const open = parts.find((each) => each.id === id) ?? parts[0];
  useEffect(() => void scrollTo(0, 0), [open.name]);
  return (
    <Frame name="campaign aboard" {...skyAround(campaign)}>
      <header class="panel standing">
        <div>
          <h1>{campaign.ship}</h1>
          <p class="eyebrow">{whereabouts(campaign)}</p>
        </div>
        <Standing campaign={campaign} />
        <Press name="Menu" act={showMenu(true)} />
      </header>
      <nav class="ship-parts" aria-label="Parts of the ship">
        {parts.map((each) => (
          <button
            key={each.id}
            type="button"
            aria-current={each === open ? 'page' : undefined}
            onClick={() => turnTo(each.id)}
          >
            <Icon name={each.icon} />
            <b>{each.name}</b> <span>{each.flag?.(campaign)}</span>
          </button>
        ))}
      </nav>
      <div class="ship-part">
        <open.Screen campaign={campaign} detail={detail} onOrder={helm.order} turnTo={turnTo} />
      </div>
      <News news={helm.news} />
      {hasMenu.value && <CampaignMenu helm={helm} onClose={showMenu(false)} />}
    </Frame>
  );
}
