import type { Action, Purpose } from '../../battle/action.ts';
import type { ControlId } from '../input/table/index.ts';
import type { IconName } from '../parts/icon.tsx';

export interface ActionLook {
  readonly control: ControlId;
  readonly icon: IconName;
  /** A tile on the action bar, or a chip in the row above it. */
  readonly size: 'tile' | 'chip';
  /** It comes and goes with what befalls him, or with where he stands. */
  readonly isOccasional?: boolean;
}

const tile = (control: ControlId, icon: IconName): ActionLook => ({ control, icon, size: 'tile' });
const chip = (control: ControlId, icon: IconName): ActionLook => ({ control, icon, size: 'chip' });
const occasional = (control: ControlId, icon: IconName): ActionLook => ({
  ...chip(control, icon),
  isOccasional: true,
});

const BY_PURPOSE: Readonly<Record<Purpose, ActionLook>> = {
  move: chip('move', 'run'),
  dash: chip('dash', 'sprint'),
  face: chip('wait', 'clockwise-rotation'),
  shot: tile('shot', 'crosshair'),
  cone: tile('cone', 'gunshot'),
  aim: tile('aim', 'eye-target'),
  watch: tile('watch', 'sentry-gun'),
  blast: tile('blast', 'grenade'),
  melee: occasional('melee', 'punch'),
  reload: tile('reload', 'machine-gun-magazine'),
  rally: occasional('rally', 'rally-the-troops'),
  objective: occasional('objective', 'keyboard'),
  aid: occasional('aid', 'first-aid-kit'),
  propel: tile('propel', 'thrust'),
  stance: chip('stance', 'barricade'),
  door: occasional('door', 'closed-doors'),
  swap: chip('swap', 'switch-weapon'),
  'standing-order': chip('handholds', 'grab'),
  guard: chip('guard', 'dodge'),
  light: chip('light', 'flashlight'),
  hack: occasional('hack', 'processor'),
  board: occasional('board', 'entry-door'),
  leave: occasional('board', 'exit-door'),
  switch: occasional('switch', 'lever'),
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
  patch: occasional('patch', 'sticking-plaster'),
  recharge: chip('recharge', 'battery-pack'),
  'clear-jam': occasional('reload', 'spanner'),
  'pick-up': occasional('reload', 'hand'),
  brake: occasional('dash', 'jetpack'),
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

function rankOf(action: Action): number {
  const { size, isOccasional } = actionLook(action);
  if (action.purpose === 'move') return 0;
  if (isOccasional) return 1;
  return size === 'tile' ? 2 : 3;
}

/**
 * Actions as they are shown and stepped through. The occasional ones stand at the free end of the
 * chips' row, so that no other button moves when one appears.
 */
export function inBarOrder(actions: readonly Action[]): Action[] {
  return actions.toSorted((one, other) => rankOf(one) - rankOf(other));
}

export function iconFor(purpose: Purpose): IconName {
  return BY_PURPOSE[purpose].icon;
}
