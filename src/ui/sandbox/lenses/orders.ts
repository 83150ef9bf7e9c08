import type { Purpose } from '../../../battle/action.ts';
import type { Ruleset } from '../../../battle/ruleset.ts';
import { hasGravity } from '../../../grid/board.ts';
import { minus, plus } from '../../../grid/square.ts';
import { RULESETS } from '../../../rulesets/index.ts';
import { planOf } from '../../battle/preview.ts';
import { underRuleset, withCondition } from '../table/edits.ts';
import type { Lens, Reading, Scene } from './lens.ts';
import { ordering } from './ordering.ts';
import { aimOf, whileFighting } from './pointing.ts';

const ATTACKS: readonly Purpose[] = ['shot', 'aim', 'melee', 'hack'];
const WATCHES: readonly Purpose[] = ['cone', 'watch'];
/** These have overlays of their own, or mean nothing without turns. */
const NOT_AMONG_OTHERS: readonly Purpose[] = [
  ...ATTACKS,
  ...WATCHES,
  'blast',
  'propel',
  'pass',
  'wait',
];

function lacks(what: string): (scene: Scene) => Reading {
  return ({ soldier }) => ({ obstacle: `${soldier.character.name} has ${what}.` });
}

/** A reading that offers to switch gravity off, for a soldier who has any. */
export function inZeroG(obstacle: string, read: Lens['read']): Lens['read'] {
  return whileFighting((scene) =>
    hasGravity(scene.table.battle.board, scene.soldier.at)
      ? {
          obstacle,
          remedy: {
            name: 'Switch to zero g',
            change: (table) => withCondition(table, 'gravity', false),
          },
        }
      : read(scene),
  );
}

export const SHOT: Lens = {
  id: 'shot',
  name: 'Shot',
  icon: 'crosshair',
  legend:
    'Point at an enemy for the exact odds, and click to fire. Drag either man, and they change.',
  verb: 'Fire',
  read: ordering({
    suits: (purpose) => ATTACKS.includes(purpose),
    lacking: lacks('nothing to attack with'),
  }),
};

function hasCones({ actions }: Ruleset): boolean {
  return actions.some(({ purpose }) => purpose === 'cone');
}

function noCone(scene: Scene): Reading {
  const { ruleset } = scene.table;
  const other = RULESETS.find(hasCones);
  if (hasCones(ruleset) || !other) return lacks('no gun to lay a cone with')(scene);
  return {
    obstacle: `${ruleset.name} has no cones of fire or held angles.`,
    remedy: { name: `Switch to ${other.name}`, change: (table) => underRuleset(table, other) },
  };
}

export const CONE: Lens = {
  id: 'cone',
  name: 'Cone',
  icon: 'gunshot',
  legend: 'A cone or a held angle attacks whoever shows himself in it. Click to lay one.',
  verb: 'Fire',
  read: ordering({ suits: (purpose) => WATCHES.includes(purpose), lacking: noCone }),
};

/** The option that has him drift by his gun's Recoil, and not by throwing junk. */
export const WITH_GUN = 'gun';

const readPropulsion = ordering({
  suits: (purpose) => purpose === 'propel',
  lacking: lacks('no way to propel himself'),
  // The action is aimed where he should go.
  aim(scene, { soldier: { at } }) {
    const toward = aimOf(scene);
    return toward ? { at: plus(at, minus(at, toward)) } : null;
  },
});

function readDrift(scene: Scene): Reading {
  const reading = readPropulsion(scene);
  const [{ at }, to] = [scene.soldier, aimOf(scene)];
  if (!to || !planOf(reading.preview ?? null)) return reading;
  return { ...reading, overlay: { ...reading.overlay, shot: { shooter: at, from: at, to } } };
}

export const DRIFT: Lens = {
  id: 'drift',
  name: 'Drift',
  icon: 'thrust',
  legend: 'Firing at the pointer throws him the other way, onto the ghost. Click to try it.',
  rule: 'B15',
  verb: 'Let fly',
  read: inZeroG('Under gravity, recoil moves nobody.', readDrift),
};

export const OTHER_ORDERS: Lens = {
  id: 'orders',
  name: 'Orders',
  icon: 'run',
  legend:
    'Everything else that he can do. A move obeys the rules and meets enemy watches, unlike a drag.',
  verb: 'Confirm',
  read: ordering({
    suits: (purpose) => !NOT_AMONG_OTHERS.includes(purpose),
    lacking: lacks('nothing else to do'),
  }),
};
