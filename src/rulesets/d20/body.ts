import { changed } from '../../battle/apply.ts';
import type { Referee } from '../../battle/referee.ts';
import type { Soldier, SoldierId } from '../../battle/state.ts';
import { modifiers } from '../../dice/modifier.ts';
import { type CarriedWeapon, type Character, levelOf } from '../../roster/character.ts';
import { WEAPONS } from '../../roster/weapons.ts';
import type { Save } from './rules/check.ts';

export interface Gun {
  readonly id: CarriedWeapon['id'];
  readonly loaded: number;
  /** Counted loose (H3). */
  readonly spare: number;
  /** Actions already spent on a reload that takes more than one. */
  readonly reloading: number;
}

/** The part of a sheet that Hard d20's guns and wounds keep. */
export interface Body {
  /** The first is in his hands. */
  readonly guns: readonly Gun[];
  readonly grenades: number;
  readonly prone: boolean;
  /** He has attacked, aimed or held an angle since his turn began (H15). */
  readonly exposed: boolean;
  /** `due` once the turn that may use it has begun. */
  readonly aim: { readonly target: SoldierId; readonly due: boolean } | null;
  readonly light: number;
  readonly severe: number;
  /** With a mortal wound, the rounds he has left, or `treated`. */
  readonly mortal: number | 'treated' | null;
}

export function freshBody({ weapons, grenades }: Character): Body {
  const guns = weapons.map(({ id, rounds }) => {
    const loaded = Math.min(rounds, WEAPONS[id].magazine);
    return { id, loaded, spare: rounds - loaded, reloading: 0 };
  });
  const unhurt = { light: 0, severe: 0, mortal: null };
  return { guns, grenades, prone: false, exposed: false, aim: null, ...unhurt };
}

export function heldGun({ sheet }: Soldier<Body>): Gun | undefined {
  return sheet.guns[0];
}

export function withHeldGun({ guns }: Body, gun: Gun): Pick<Body, 'guns'> {
  return { guns: guns.with(0, gun) };
}

export function withBody<Sheet extends Body>(
  soldier: Soldier<Sheet>,
  sheet: Partial<Body>,
): Soldier<Sheet> {
  return changed(soldier, { sheet });
}

export function changeBody(referee: Referee, id: SoldierId, sheet: Partial<Body>): void {
  referee.change(id, { sheet });
}

/** What his wounds take from his d20 rolls, as a positive number (H21). */
export function woundPenalty({ light, severe }: Body): number {
  return light + 3 * severe;
}

/** A Con or Reflex save: Physique level less one, less his wounds (H5, H21). */
export function saveOf(
  { character, sheet }: Soldier<Body>,
  kind: 'Con' | 'Reflex',
  dc: number,
): Save {
  const bonus = levelOf(character, 'physique') - 1;
  return { dc, modifiers: modifiers({ [kind]: bonus, wounds: -woundPenalty(sheet) }) };
}
