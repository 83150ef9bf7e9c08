import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Ruleset } from '../../../battle/ruleset.ts';
import { percent } from '../../../dice/percent.ts';
import type { Gear } from '../../../roster/bare.ts';
import type { Character } from '../../../roster/character.ts';
import { WEAPONS } from '../../../roster/weapons.ts';
import { dollars } from '../../../words/amounts.ts';
import { Choice } from '../../parts/choice.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Badge } from '../../parts/marks.tsx';
import { SoldierPortrait } from '../soldier-portrait.tsx';
import { slotsInWords } from '../words.ts';
import { Counter } from './counter.tsx';
import { GunPicture } from './gun-picture.tsx';
import { HARM } from './notes.ts';
import { armourOffers, gunOffers, kitOffers, modificationOffers, type Offer } from './offers.ts';

const SHELVES = { guns: 'Guns', mods: 'Modifications', armour: 'Armour', kit: 'Kit' } as const;

const HINTS = {
  guns: `${HARM} Each gun shows his best attack with it.`,
  mods: 'Each is priced for its gun.',
  armour: `${HARM} Each shows what he would take from a rifle, so less is better.`,
  kit: 'Ammunition is sold beside the gun that he carries.',
};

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
  const opener = useRef<HTMLElement | null>(null);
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
              aria-disabled={deals.length === 0}
              data-refused={Boolean(refusal)}
              onClick={({ currentTarget }) => {
                opener.current = currentTarget;
                opened.value = isOpen || deals.length === 0 ? null : id;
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
              {harm !== undefined && (
                <span class="harm small">
                  Harm {percent(harm)}%<meter aria-hidden="true" value={harm} />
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
                  opener.current?.focus();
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
      <p class="dim small">
        Choose one to see what it would do, before you buy it. {HINTS[shelf.value]}
      </p>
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
