import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Hand } from '../../../campaign/hand.ts';
import { fieldedAs } from '../../../campaign/health/health.ts';
import { rulesetOf } from '../../../campaign/lookup.ts';
import { canAdvance } from '../../../campaign/openings.ts';
import { Choice } from '../../parts/choice.tsx';
import { CharacterSheet } from '../../squads/character-sheet.tsx';
import type { Desk } from '../aboard/desk.ts';
import { OrderButton } from '../aboard/order-button.tsx';
import { describeService } from '../words.ts';
import { Muster } from './hand-tile.tsx';
import { Outfitting } from './outfitting.tsx';
import { Training } from './training.tsx';

const PAGES = { sheet: 'Sheet', training: 'Training', gear: 'Gear' };

function Dossier({ desk, hand }: { readonly desk: Desk; readonly hand: Hand }): JSX.Element {
  const { campaign, onOrder } = desk;
  const { name } = hand.character;
  const page = useSignal<keyof typeof PAGES>(canAdvance(campaign, hand) ? 'training' : 'sheet');
  return (
    <section class="panel stack dossier" aria-label={name}>
      <header class="decision">
        <div>
          <h2>{name}</h2>
          <p class="dim">{describeService(hand)}</p>
        </div>
        <Choice
          legend="Show"
          value={page.value}
          names={PAGES}
          onChange={(next) => {
            page.value = next;
          }}
        />
      </header>
      {page.value === 'training' && <Training campaign={campaign} hand={hand} onOrder={onOrder} />}
      {page.value === 'gear' && <Outfitting desk={desk} hand={hand} />}
      {page.value === 'sheet' && (
        <>
          <CharacterSheet soldier={fieldedAs(hand)} ruleset={rulesetOf(campaign)} />
          <OrderButton
            desk={desk}
            order={{ type: 'dismiss', hand: hand.id }}
            name="Put him ashore"
            look="small"
            warning={{
              title: `Put ${name} ashore?`,
              text: (
                <p>He leaves for good, with all that he has learnt. His gear goes to the stores.</p>
              ),
              yes: 'Put him ashore',
            }}
          />
        </>
      )}
    </section>
  );
}

export function Crew(desk: Desk): JSX.Element {
  const { crew } = desk.campaign;
  const hand = crew.find(({ id }) => String(id) === desk.detail) ?? crew[0];
  return (
    <>
      <Muster desk={desk} current={hand} />
      {hand && <Dossier key={hand.id} desk={desk} hand={hand} />}
    </>
  );
}
