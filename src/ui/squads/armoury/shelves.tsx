import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Ruleset } from '../../../battle/ruleset.ts';
import { percent } from '../../../dice/percent.ts';
import { dollars } from '../../../reference/table.ts';
import type { Character } from '../../../roster/character.ts';
import { WEAPONS } from '../../../roster/weapons.ts';
import type { Gear } from '../../../squad/squad.ts';
import { Choice } from '../../parts/choice.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Badge } from '../../parts/marks.tsx';
import { SoldierPortrait } from '../soldier-portrait.tsx';
import { slotsInWords } from '../words.ts';
import { Counter } from './counter.tsx';
import { GunPicture } from './gun-picture.tsx';
import { armourOffers, gunOffers, kitOffers, modificationOffers, type Offer } from './offers.ts';

const SHELVES = { guns: 'Guns', mods: 'Modifications', armour: 'Armour', kit: 'Kit' } as const;

export interface Shopping {
  readonly soldier: Character;
  readonly ruleset: Ruleset;
  /** What is left to spend, where there is a limit. */
  readonly money?: number | undefined;
  readonly onChange: (change: Partial<Gear>) => void;
}

function Shelf({
  offers,
  ...shopping
}: Shopping & { readonly offers: readonly Offer[] }): JSX.Element {
  const opened = useSignal<string | null>(null);
  return (
    <ul class="shelf">
      {offers.map((offer) => {
        const { id, name, text, gun, harm, owned, refusal, price, slots, deals } = offer;
        const isOpen = opened.value === id && deals.length > 0;
        return (
          <li key={id} aria-label={name} data-open={isOpen}>
            <button
              type="button"
              class="offer"
              aria-expanded={isOpen}
              disabled={deals.length === 0}
              data-refused={Boolean(refusal)}
              onClick={() => {
                opened.value = isOpen ? null : id;
              }}
            >
              {gun ? (
                <GunPicture {...gun} />
              ) : offer.icon ? (
                <Icon name={offer.icon} />
              ) : (
                <SoldierPortrait soldier={{ ...shopping.soldier, ...deals[0]?.change }} />
              )}
              <span class="wares">
                <b>{name}</b> {owned && <Badge text={owned} tone="good" />}
                <span class="dim small">{refusal || text}</span>
              </span>
              {harm && (
                <span class="harm small">
                  {harm.is} {percent(harm.share)}%<meter aria-hidden="true" value={harm.share} />
                </span>
              )}
              {!refusal && (
                <span class="price">
                  <b>{dollars(price)}</b>
                  <span class="dim small">{slotsInWords(slots)}</span>
                </span>
              )}
            </button>
            {isOpen && (
              <Counter
                {...shopping}
                offer={offer}
                onChange={(change) => {
                  opened.value = null;
                  shopping.onChange(change);
                }}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** Everything that is for sale. An offer opens to show what it would do, before it is bought. */
export function Shelves(shopping: Shopping): JSX.Element {
  const shelf = useSignal<keyof typeof SHELVES>('guns');
  const { soldier, ruleset } = shopping;
  const offers = { guns: gunOffers, armour: armourOffers, kit: kitOffers };
  return (
    <section class="panel stack tight" aria-label="Armoury">
      <Choice
        legend="Armoury"
        value={shelf.value}
        names={SHELVES}
        onChange={(next) => {
          shelf.value = next;
        }}
      />
      <p class="dim small">Choose a thing to see what it would do, before you buy it.</p>
      {shelf.value !== 'mods' ? (
        <Shelf key={shelf.value} {...shopping} offers={offers[shelf.value](soldier, ruleset)} />
      ) : soldier.weapons.length === 0 ? (
        <p class="dim">He has no gun to modify. Buy one first.</p>
      ) : (
        soldier.weapons.map(({ id }, place) => (
          <section
            key={`${place} ${id}`}
            class="stack tight"
            aria-label={`For the ${WEAPONS[id].name}`}
          >
            <h3>{WEAPONS[id].name}</h3>
            <Shelf {...shopping} offers={modificationOffers(soldier, place)} />
          </section>
        ))
      )}
    </section>
  );
}
