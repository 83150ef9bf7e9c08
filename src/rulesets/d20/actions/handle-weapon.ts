import { type Action, afterAction, simplePlan } from '../../../battle/action.ts';
import { isRefusal, type Refusal, refuse } from '../../../battle/command.ts';
import type { Soldier } from '../../../battle/state.ts';
import { WEAPONS } from '../../../roster/weapons.ts';
import { type Body, type Gun, heldGun, withHeldGun } from '../body.ts';

function actionsToReload({ id }: Gun): number {
  return WEAPONS[id].class === 'rocket' ? 2 : 1;
}

function gunToReload(soldier: Soldier<Body>): Gun | Refusal {
  const gun = heldGun(soldier);
  if (!gun) return refuse('wrong-weapon', 'He has no gun.');
  if (gun.loaded === WEAPONS[gun.id].magazine) return refuse('pointless', 'The magazine is full.');
  return gun.spare > 0 ? gun : refuse('no-ammunition', 'He has no spare rounds.');
}

/** A gun after one more action spent on reloading it. */
function reloaded(gun: Gun): Gun {
  if (gun.reloading + 1 < actionsToReload(gun)) return { ...gun, reloading: gun.reloading + 1 };
  const rounds = Math.min(gun.spare, WEAPONS[gun.id].magazine - gun.loaded);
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
    barred({ soldier }) {
      const gun = gunToReload(soldier);
      return isRefusal(gun) ? gun : null;
    },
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

/** Taking up the next weapon he carries, which is free but ends an Aim (H6, A4). */
export function swapWeapon<Sheet extends Body>(): Action<Sheet> {
  return {
    id: 'swap',
    name: 'Swap weapon',
    help: 'Free. Take up the next weapon that he carries.',
    rule: 'H6',
    purpose: 'swap',
    aimedAt: 'self',
    offered: ({ soldier }) => soldier.sheet.guns.length > 1,
    plan({ soldier, turn }) {
      const [held, next, ...rest] = soldier.sheet.guns;
      if (!held || !next) return refuse('wrong-weapon', 'He has no other weapon.');
      const { name } = WEAPONS[next.id];
      return simplePlan(soldier, {
        title: `Swap to ${name}`,
        turn,
        change: { sheet: { guns: [next, ...rest, held], aim: null } },
        note: { cue: 'ready', label: name, text: `takes up his ${name}`, rule: 'H6' },
      });
    },
  };
}
