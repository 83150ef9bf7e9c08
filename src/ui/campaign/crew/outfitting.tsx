import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Hand } from '../../../campaign/hand.ts';
import { rulesetOf } from '../../../campaign/lookup.ts';
import { quote } from '../../../campaign/shop.ts';
import { itemsHeld, listItems } from '../../../campaign/stores.ts';
import type { Gear } from '../../../roster/bare.ts';
import { dollars } from '../../../words/amounts.ts';
import { Press } from '../../parts/press.tsx';
import { Sheet } from '../../parts/sheet.tsx';
import { Outfitter } from '../../squads/outfitter.tsx';
import type { Desk } from '../aboard/desk.ts';
import { OrderButton } from '../aboard/order-button.tsx';
import { balance } from '../words.ts';

interface Props {
  readonly desk: Desk;
  readonly hand: Hand;
}

function Bill({
  desk,
  hand,
  gear,
  onCancel,
}: Props & { readonly gear: Gear; readonly onCancel: () => void }): JSX.Element {
  const { bought, drawn, stored, cost } = quote(desk.campaign, hand, gear);
  const moved = { Bought: bought, 'From the stores': drawn, 'To the stores': stored };
  const lines = Object.entries(moved)
    .filter(([, items]) => items.length > 0)
    .map(([name, items]) => ({ name, value: listItems(items) }));
  const total = `${dollars(cost)}, which leaves ${balance(desk.campaign.money - cost)}`;
  return (
    <section class="panel decision bill" aria-label="Quote">
      <Sheet lines={[...lines, { name: 'To pay', value: total }]} />
      <Press name="Cancel" act={onCancel} />
      <OrderButton
        desk={desk}
        order={{ type: 'outfit', hand: hand.id, gear }}
        name="Confirm"
        look="primary"
      />
    </section>
  );
}

/** The armoury, where nothing changes hands until its quote is confirmed. */
export function Outfitting({ desk, hand }: Props): JSX.Element {
  const { campaign } = desk;
  const draft = useSignal<Gear | null>(null);
  const cancel = (): void => {
    draft.value = null;
  };
  useEffect(cancel, [hand.character]);
  const held = itemsHeld(campaign);
  return (
    <>
      <p class="dim">
        {held.length > 0
          ? `The stores hold, at no cost: ${listItems(held)}.`
          : 'The stores are empty.'}{' '}
        {campaign.stage.name === 'port' ? 'Anything else is bought.' : 'There is no shop here.'}
      </p>
      <Outfitter
        soldier={{ ...hand.character, ...draft.value }}
        ruleset={rulesetOf(campaign)}
        onChange={(gear) => {
          draft.value = gear;
        }}
      />
      {draft.value && <Bill desk={desk} hand={hand} gear={draft.value} onCancel={cancel} />}
    </>
  );
}
