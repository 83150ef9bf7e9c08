import type { Action } from '../../../battle/action.ts';
import { heldGun } from '../../../battle/armed.ts';
import { isRefusal, type Refusal, refusalIn, refuse } from '../../../battle/command.ts';
import { simplePlan } from '../../../battle/simple-plan.ts';
import { afterAction } from '../../../battle/spending.ts';
import type { Soldier } from '../../../battle/state.ts';
import { WEAPONS } from '../../../roster/weapons.ts';
import { type Body, type Gun, withHeldGun } from '../body.ts';

function actionsToReload({ id }: Gun): number {
  return WEAPONS[id].class === 'rocket' ? 2 : 1;
}

function gunToReload(soldier: Soldier<Body>): Gun | Refusal {
  const gun = heldGun(soldier);
  if (!gun) return refuse('wrong-weapon', 'He has no gun.');
  if (gun.loaded === gun.magazine) return refuse('pointless', 'The magazine is full.');
  return gun.spare > 0 ? gun : refuse('no-ammunition', 'He has no spare rounds.');
}

/** A gun after one more action spent on reloading it. */
function reloaded(gun: Gun): Gun {
  if (gun.reloading + 1 < actionsToReload(gun)) return { ...gun, reloading: gun.reloading + 1 };
  const rounds = Math.min(gun.spare, gun.magazine - gun.loaded);
  return { ...gun, loaded: gun.loaded + rounds, spare: gun.spare - rounds, reloading: 0 };
}

/** Filling the magazine from loose rounds (H3, H6). */
export function reload<Sheet extends Body>(): Action<Sheet> {
  return {
    id: 'reload',
    name: 'Reload',
    help: 'Fill the magazine from his spare rounds. An RPG takes two actions.',
    rule: 'H6',
    purpose: 'reload',
    aimedAt: 'self',
    offered: ({ soldier }) => heldGun(soldier) !== undefined,
    barred: ({ soldier }) => refusalIn(gunToReload(soldier)),
    plan({ soldier, turn }) {
      const before = gunToReload(soldier);
      if (isRefusal(before)) return before;
      const gun = reloaded(before);
      const [label, text] =
        gun.reloading > 0
          ? ['Reloading', 'begins to reload']
          : ['Reloaded', `reloads: ${gun.loaded} loaded, ${gun.spare} spare`];
      return simplePlan(soldier, {
        title: 'Reload',
        turn: afterAction(turn),
        change: { sheet: withHeldGun(soldier.sheet, gun) },
        note: { cue: 'reload', label, text, rule: 'H6' },
      });
    },
  };
}

function gunToRecharge(soldier: Soldier<Body>): Gun | Refusal {
  const gun = heldGun(soldier);
  return gun && gun.charge < gun.capacitor ? gun : refuse('pointless', 'The capacitor is full.');
}

/** Changing the capacitor of an EM assist (H4, H6). */
export function recharge<Sheet extends Body>(): Action<Sheet> {
  return {
    id: 'recharge',
    name: 'Capacitor',
    help: 'Change the EM assist’s capacitor for a full one.',
    rule: 'H4',
    purpose: 'reload',
    aimedAt: 'self',
    offered: ({ soldier }) => (heldGun(soldier)?.capacitor ?? 0) > 0,
    barred: ({ soldier }) => refusalIn(gunToRecharge(soldier)),
    plan({ soldier, turn }) {
      const gun = gunToRecharge(soldier);
      if (isRefusal(gun)) return gun;
      const text = `changes the capacitor: EM assist for ${gun.capacitor} rounds`;
      return simplePlan(soldier, {
        title: 'Change capacitor',
        turn: afterAction(turn),
        change: { sheet: withHeldGun(soldier.sheet, { ...gun, charge: gun.capacitor }) },
        note: { cue: 'reload', label: 'Charged', text, rule: 'H4' },
      });
    },
  };
}
