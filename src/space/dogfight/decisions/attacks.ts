import type { Refusal } from '../../../battle/command.ts';
import type { FieldOption } from '../../prompt.ts';
import type { Position } from '../events.ts';
import { diceName, type Gun, guidanceOf, type Rack } from '../sheet.ts';
import { type Craft, isStation } from '../state.ts';
import { STUNTS } from '../tables.ts';
import {
  barragesOf,
  type Fitted,
  gunRefusal,
  gunsOf,
  isCommitted,
  rackRefusal,
  racksOf,
} from '../weapons.ts';

/** One thing that a pilot may do with his shot. */
export type Attack = FieldOption & { readonly refusal: Refusal | null } & (
    | { readonly kind: 'guns' | 'barrage'; readonly guns: readonly Fitted<Gun>[] }
    | { readonly kind: 'missile'; readonly rack: Fitted<Rack> }
    | { readonly kind: 'close' | 'scorch' | 'hold' }
  );

export const HOLD: Attack = { kind: 'hold', id: 'hold', name: 'Hold fire', refusal: null };

function numbersOf(guns: readonly Fitted<Gun>[]): number[] {
  return guns.map(({ place }) => place + 1);
}

function gunAttacks(craft: Craft): Attack[] {
  // With three sets there are three barrages of two, which their numbers tell apart.
  const isNumbered = craft.sheet.guns.length > 2;
  const singles = gunsOf(craft).map((gun): Attack => {
    const left = craft.bursts[gun.place] ?? null;
    return {
      kind: 'guns',
      id: `guns-${gun.place + 1}`,
      name: isNumbered ? `${gun.place + 1}. ${gun.name}` : gun.name,
      help: `${diceName(gun)}${left === null ? '' : `, ${left} left`}`,
      guns: [gun],
      refusal: gunRefusal(craft, gun),
    };
  });
  const barrages = barragesOf(craft).map(
    (guns): Attack => ({
      kind: 'barrage',
      id: `barrage-${numbersOf(guns).join('')}`,
      name: isNumbered ? `Barrage ${numbersOf(guns).join('+')}` : 'Barrage',
      help:
        guns.length > 2 ? 'every set' : guns.map(({ name }) => name.toLowerCase()).join(' and '),
      guns,
      refusal: null,
    }),
  );
  return [...singles, ...barrages];
}

function missileAttack(craft: Craft, rack: Fitted<Rack>, lock: number): Attack {
  return {
    kind: 'missile',
    id: `missile-${rack.place + 1}`,
    name: rack.name,
    help: `${diceName(rack)}, ${guidanceOf(rack)}, ${craft.missiles[rack.place]} left`,
    rack,
    refusal: rackRefusal(craft, rack, lock),
  };
}

function stuntAttack(kind: 'close' | 'scorch'): Attack {
  const { name, success } = STUNTS[kind];
  return { kind, id: kind, name: `Stunt: ${name.toLowerCase()}`, help: success, refusal: null };
}

/** Without firing position he has only the missiles that need no lock (U27). */
export function attacksOf(craft: Craft, target: Craft, position: Position | null): Attack[] {
  if (!position) {
    const free = racksOf(craft).filter(({ lock }) => lock === 0);
    return [...free.map((rack) => missileAttack(craft, rack, 0)), HOLD];
  }
  const guns = gunAttacks(craft);
  if (isCommitted(position)) return [...guns, HOLD];
  const missiles = racksOf(craft).map((rack) =>
    missileAttack(craft, rack, craft.locks[target.id] ?? 0),
  );
  const closing = guns.some(({ refusal }) => !refusal) ? [stuntAttack('close')] : [];
  const stunts = isStation(target) ? [] : [...closing, stuntAttack('scorch')];
  return [...guns, ...missiles, ...stunts, HOLD];
}
