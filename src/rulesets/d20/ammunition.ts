import type { Option, Situation } from '../../battle/action.ts';
import type { Thruster } from '../../battle/actions/propel.ts';
import { directGun, heldGun } from '../../battle/armed.ts';
import { EM_RECOIL } from '../../battle/ballistics.ts';
import { isRefusal, type Refusal, refusalIn, refuse } from '../../battle/command.ts';
import type { Soldier } from '../../battle/state.ts';
import { type FireMode, fireModes } from '../../roster/weapons.ts';
import { type Body, type Gun, withHeldGun } from './body.ts';
import type { Pull } from './gunplay.ts';
import { EM_WOUND, ROUNDS_FIRED } from './rules/shot.ts';

/** Whether the weapon in his hands shoots at soldiers in this mode. */
export function hasMode(soldier: Soldier<Body>, mode: FireMode): boolean {
  const gun = directGun(soldier);
  return gun !== undefined && fireModes(gun.id).includes(mode);
}

/** The least that the gun in his hands can fire at a soldier, or null when it has no such mode. */
export function plainMode(soldier: Soldier<Body>): 'single' | 'burst' | null {
  return (['single', 'burst'] as const).find((mode) => hasMode(soldier, mode)) ?? null;
}

/** The weapon in his hands if it has the rounds and the charge for a mode, or why not. */
export function readyGun(soldier: Soldier<Body>, { mode, em }: Pull): Gun | Refusal {
  const gun = heldGun(soldier);
  const needed = ROUNDS_FIRED[mode];
  if (!gun) return refuse('wrong-weapon', 'He has no gun.');
  if (gun.loaded < needed) {
    const lack = gun.loaded === 0 ? 'Empty' : `Needs ${needed} rounds, has ${gun.loaded}`;
    return refuse('no-ammunition', `${lack}${gun.spare > 0 ? ': reload.' : ', with none spare.'}`);
  }
  return em && gun.charge < needed
    ? refuse('no-ammunition', `Needs a charge of ${needed}, has ${gun.charge}.`)
    : gun;
}

export function lacksRounds(soldier: Soldier<Body>, mode: FireMode): Refusal | null {
  return refusalIn(readyGun(soldier, { mode }));
}

export function spendRounds(sheet: Body, gun: Gun, { mode, em }: Pull): Pick<Body, 'guns'> {
  const fired = ROUNDS_FIRED[mode];
  return withHeldGun(sheet, {
    ...gun,
    loaded: gun.loaded - fired,
    charge: gun.charge - (em ? fired : 0),
    reloading: 0,
  });
}

export const EM_ASSIST: Option = {
  id: 'em',
  name: 'EM assist',
  help: `+${EM_WOUND} to wound and +${EM_RECOIL} Recoil. Each round fired drains the capacitor.`,
};

export function emOption(soldier: Soldier<Body>, mode: FireMode): Option[] {
  return (heldGun(soldier)?.charge ?? 0) >= ROUNDS_FIRED[mode] ? [EM_ASSIST] : [];
}

/** The gun that he could fire at nothing, to move (B17). */
export function loadedThruster({ soldier }: Situation<Body>): Thruster | undefined {
  const mode = plainMode(soldier);
  const gun = mode && readyGun(soldier, { mode });
  if (!mode || !gun || isRefusal(gun)) return undefined;
  return { gun, mode, change: { sheet: spendRounds(soldier.sheet, gun, { mode }) } };
}
