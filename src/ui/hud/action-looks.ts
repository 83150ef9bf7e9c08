import type { Action, Purpose } from '../../battle/action.ts';
import type { ControlId } from '../input/table/index.ts';
import type { IconName } from '../parts/icon.tsx';

export interface ActionLook {
  readonly control: ControlId;
  readonly icon: IconName;
  /** A tile on the action bar, or a chip in the row above it. */
  readonly size: 'tile' | 'chip';
}

const tile = (control: ControlId, icon: IconName): ActionLook => ({ control, icon, size: 'tile' });
const chip = (control: ControlId, icon: IconName): ActionLook => ({ control, icon, size: 'chip' });

const BY_PURPOSE: Readonly<Record<Purpose, ActionLook>> = {
  move: chip('move', 'run'),
  dash: chip('dash', 'sprint'),
  face: chip('wait', 'clockwise-rotation'),
  shot: tile('shot', 'crosshair'),
  cone: tile('cone', 'gunshot'),
  aim: tile('aim', 'eye-target'),
  watch: tile('watch', 'sentry-gun'),
  blast: tile('blast', 'grenade'),
  melee: tile('melee', 'punch'),
  reload: tile('reload', 'machine-gun-magazine'),
  rally: tile('rally', 'rally-the-troops'),
  objective: tile('objective', 'keyboard'),
  aid: tile('aid', 'first-aid-kit'),
  propel: tile('propel', 'thrust'),
  stance: chip('stance', 'barricade'),
  door: chip('door', 'closed-doors'),
  swap: chip('swap', 'switch-weapon'),
  'standing-order': chip('handholds', 'grab'),
  guard: chip('guard', 'dodge'),
  light: chip('light', 'flashlight'),
  hack: tile('hack', 'processor'),
  board: tile('board', 'entry-door'),
  leave: tile('board', 'exit-door'),
  switch: tile('switch', 'lever'),
  wait: chip('wait', 'stopwatch'),
  pass: tile('pass', 'hourglass'),
};

/** Actions that share a purpose with another, and so need a look of their own. */
const BY_ID: Readonly<Record<string, ActionLook>> = {
  burst: tile('burst', 'bullets'),
  blind: chip('blind', 'blindfold'),
  launch: tile('launch', 'mortar'),
  missile: tile('burst', 'missile-launcher'),
  'throw-knife': tile('burst', 'thrown-knife'),
  patch: tile('patch', 'sticking-plaster'),
  recharge: chip('recharge', 'battery-pack'),
  'clear-jam': tile('reload', 'spanner'),
  'pick-up': tile('reload', 'hand'),
  brake: chip('dash', 'jetpack'),
  evade: chip('blind', 'dodging'),
  'swap-back': chip('swap-back', 'return-arrow'),
  parry: chip('prone', 'sword-clash'),
  stand: chip('stand', 'person'),
  communicate: chip('communicate', 'walkie-talkie'),
  prone: chip('prone', 'half-body-crawling'),
  rise: chip('prone', 'person'),
};

export function actionLook({ id, purpose }: Action): ActionLook {
  return BY_ID[id] ?? BY_PURPOSE[purpose];
}

/** Actions as they are read on screen: the tiles, and then the chips. */
export function inBarOrder(actions: readonly Action[]): Action[] {
  const isChip = (action: Action): number => Number(actionLook(action).size === 'chip');
  const rank = (action: Action): number => (action.purpose === 'move' ? -1 : isChip(action));
  return actions.toSorted((one, other) => rank(one) - rank(other));
}

export function iconFor(purpose: Purpose): IconName {
  return BY_PURPOSE[purpose].icon;
}
