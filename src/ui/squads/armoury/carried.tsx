import type { ComponentChildren, JSX } from 'preact';
import { PACKS } from '../../../roster/ammunition.ts';
import { ARMOUR } from '../../../roster/armour.ts';
import { armsOf, inSentence } from '../../../roster/arms.ts';
import type { CarriedWeapon } from '../../../roster/character.ts';
import { KIT } from '../../../roster/kit.ts';
import { type Load, packsOf } from '../../../roster/load.ts';
import { MODIFICATIONS } from '../../../roster/modifications.ts';
import { WEAPONS } from '../../../roster/weapons.ts';
import { counted, dollars } from '../../../words/amounts.ts';
import { Icon } from '../../parts/icon.tsx';
import { Press } from '../../parts/press.tsx';
import { slotsInWords } from '../words.ts';
import { canHold, loadOfPack, withoutModification, withPacks } from './gear.ts';
import { GunPicture } from './gun-picture.tsx';
import type { Shopping } from './shelves.tsx';
import { Stepper } from './stepper.tsx';

interface LineProps {
  readonly name: string;
  readonly load: Load;
  readonly per?: string;
  readonly children: ComponentChildren;
}

function Line({ name, load: { price, slots }, per, children }: LineProps): JSX.Element {
  return (
    <div class="spread">
      <p>
        {name}
        <span class="dim small">
          {dollars(price)}, {slotsInWords(slots)} {per}
        </span>
      </p>
      {children}
    </div>
  );
}

function Item(props: {
  readonly name: string;
  readonly load: Load;
  onRemove(): void;
}): JSX.Element {
  const label = `Remove the ${inSentence(props.name)}`;
  return (
    <Line {...props}>
      <button
        type="button"
        class="button small"
        aria-label={label}
        title={label}
        onClick={props.onRemove}
      >
        <Icon name="trash-can" />
      </button>
    </Line>
  );
}

function Gun({
  soldier,
  weapon,
  place,
  onChange,
}: Shopping & { readonly weapon: CarriedWeapon; readonly place: number }): JSX.Element {
  const others = soldier.weapons.toSpliced(place, 1);
  const refit = (next: CarriedWeapon): void =>
    onChange({ weapons: soldier.weapons.with(place, next) });
  const { name } = WEAPONS[weapon.id];
  return (
    <li aria-label={name}>
      <div class="spread">
        <GunPicture {...weapon} />
        {place === 0 ? (
          <span class="eyebrow">In his hands</span>
        ) : (
          <Press
            name="Put in his hands"
            look="small"
            act={() => onChange({ weapons: [weapon, ...others] })}
          />
        )}
      </div>
      <Item name={name} load={WEAPONS[weapon.id]} onRemove={() => onChange({ weapons: others })} />
      {weapon.mods.map((mod) => (
        <Item
          key={mod}
          name={MODIFICATIONS[mod].name}
          load={{ slots: MODIFICATIONS[mod].slots, price: MODIFICATIONS[mod].price(weapon.id) }}
          onRemove={() => refit(withoutModification(weapon, mod))}
        />
      ))}
      {armsOf({ weapons: [weapon] }).map((arm) => (
        <Line
          key={arm.name}
          name={`${counted(arm.rounds, 'round')}${arm.id === weapon.id ? '' : ' for the underbarrel'}`}
          load={loadOfPack(weapon, arm)}
          per={`a pack of ${PACKS[arm.id].rounds}`}
        >
          <Stepper
            what={`pack for the ${inSentence(arm.name)}`}
            count={packsOf(arm)}
            canAdd={canHold({ weapons: [withPacks(weapon, arm, packsOf(arm) + 1)] })}
            onChange={(packs) => refit(withPacks(weapon, arm, packs))}
          />
        </Line>
      ))}
    </li>
  );
}

/** What he has, each thing with the way to remove it. Ammunition is bought here, beside its gun. */
export function Carried(shopping: Shopping): JSX.Element {
  const { soldier, onChange } = shopping;
  const { weapons, armour, grenades, kit } = soldier;
  return (
    <ul class="carried">
      {weapons.map((weapon, place) => (
        <Gun key={place} {...shopping} weapon={weapon} place={place} />
      ))}
      <li>
        {armour !== 'none' && (
          <Item
            name={ARMOUR[armour].name}
            load={ARMOUR[armour]}
            onRemove={() => onChange({ armour: 'none' })}
          />
        )}
        {kit.map((id, place) => (
          <Item
            key={place}
            name={KIT[id].name}
            load={KIT[id]}
            onRemove={() => onChange({ kit: kit.toSpliced(place, 1) })}
          />
        ))}
        <Line name="Grenades" load={WEAPONS.grenade} per="each">
          <Stepper
            what="grenade"
            count={grenades}
            canAdd={canHold({ grenades: grenades + 1 })}
            onChange={(next) => onChange({ grenades: next })}
          />
        </Line>
      </li>
    </ul>
  );
}
