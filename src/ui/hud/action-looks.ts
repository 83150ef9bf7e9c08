import type { Action, Purpose } from '../../battle/action.ts';
import type { IconName } from '../parts/icon.tsx';

export interface ActionLook {
  readonly key: string;
  readonly icon: IconName;
  /** A tile on the action bar, or a chip in the row above it. */
  readonly size: 'tile' | 'chip';
}

const tile = (key: string, icon: IconName): ActionLook => ({ key, icon, size: 'tile' });
const chip = (key: string, icon: IconName): ActionLook => ({ key, icon, size: 'chip' });

const BY_PURPOSE: Readonly<Record<Purpose, ActionLook>> = {
  move: chip('M', 'run'),
  dash: chip('K', 'sprint'),
  face: chip('O', 'clockwise-rotation'),
  shot: tile('1', 'crosshair'),
  cone: tile('3', 'gunshot'),
  aim: tile('4', 'eye-target'),
  watch: tile('5', 'sentry-gun'),
  blast: tile('6', 'grenade'),
  melee: tile('V', 'punch'),
  reload: tile('R', 'machine-gun-magazine'),
  rally: tile('Q', 'rally-the-troops'),
  objective: tile('W', 'keyboard'),
  aid: tile('H', 'first-aid-kit'),
  propel: tile('J', 'thrust'),
  stance: chip('I', 'barricade'),
  door: chip('D', 'closed-doors'),
  swap: chip('X', 'switch-weapon'),
  'standing-order': chip('G', 'grab'),
  guard: chip('8', 'dodge'),
  light: chip('L', 'flashlight'),
  hack: tile('Y', 'processor'),
  board: tile('N', 'entry-door'),
  leave: tile('N', 'exit-door'),
  switch: tile('S', 'lever'),
  wait: chip('O', 'stopwatch'),
  pass: tile('E', 'hourglass'),
};

/** Actions that share a purpose with another, and so need a look of their own. */
const BY_ID: Readonly<Record<string, ActionLook>> = {
  burst: tile('2', 'bullets'),
  blind: chip('B', 'blindfold'),
  launch: tile('7', 'mortar'),
  missile: tile('2', 'missile-launcher'),
  'throw-knife': tile('2', 'thrown-knife'),
  patch: tile('A', 'sticking-plaster'),
  recharge: chip('U', 'battery-pack'),
  'clear-jam': tile('R', 'spanner'),
  'pick-up': tile('R', 'hand'),
  brake: chip('K', 'jetpack'),
  evade: chip('B', 'dodging'),
  'swap-back': chip('9', 'return-arrow'),
  parry: chip('P', 'sword-clash'),
  stand: chip('0', 'person'),
  communicate: chip('C', 'walkie-talkie'),
  prone: chip('P', 'half-body-crawling'),
  rise: chip('P', 'person'),
};

export function actionLook({ id, purpose }: Action): ActionLook {
  return BY_ID[id] ?? BY_PURPOSE[purpose];
}

export function iconFor(purpose: Purpose): IconName {
  return BY_PURPOSE[purpose].icon;
}
