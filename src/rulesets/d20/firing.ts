import type { Kick, Option, Situation } from '../../battle/action.ts';
import { changed } from '../../battle/apply.ts';
import { driftOf } from '../../battle/ballistics.ts';
import { type Refusal, refuse } from '../../battle/command.ts';
import { kickOf, letGoOption } from '../../battle/kick.ts';
import type { Field, Soldier } from '../../battle/state.ts';
import { type Board, canEnter, hasGravity, onBoard, traitsAt } from '../../grid/board.ts';
import { lineOfFireUnseen, sheltersFacing } from '../../grid/cover.ts';
import { vantageOn } from '../../grid/sight.ts';
import { distance, type Square, same } from '../../grid/square.ts';
import type { FireMode } from '../../roster/weapons.ts';
import { emOption, spendRounds } from './ammunition.ts';
import { type Body, type Gun, woundPenalty } from './body.ts';
import type { Engagement, Gunplay, Pull } from './gunplay.ts';
import type { Protection } from './protection.ts';
import type { Shot } from './rules/shot.ts';

export const MODE_NAMES: Readonly<Record<FireMode, string>> = {
  single: 'Single shot',
  burst: 'Burst',
  auto: 'Full auto',
  blind: 'Blind fire',
};

export const FIRING_VERBS: Readonly<Record<FireMode, string>> = {
  single: 'fires at',
  burst: 'fires a burst at',
  auto: 'rakes',
  blind: 'fires blind at',
};

/** A soldier once he has fired, before any drift. */
export function afterFiring<Sheet extends Body>(
  soldier: Soldier<Sheet>,
  gun: Gun,
  pull: Pull,
): Soldier<Sheet> {
  const sheet = { ...spendRounds(soldier.sheet, gun, pull), exposed: pull.mode !== 'blind' };
  return changed(soldier, { sheet, flashed: true });
}

/** A prone soldier cannot fire over the low cover beside him (H17). */
export function firesIntoCover(
  board: Board,
  soldier: Soldier<Body>,
  toward: Square,
): Refusal | null {
  const blocked =
    soldier.sheet.prone &&
    sheltersFacing(board, soldier.at, toward).some(({ at }) => !traitsAt(board, at).opaque);
  return blocked
    ? refuse('wrong-stance', 'Prone, he cannot fire over the cover beside him.')
    : null;
}

/** The square he would fire from to cover another, or why he cannot (B7). */
export function originFor(
  board: Board,
  soldier: Soldier<Body>,
  toward: Square | undefined,
): Square | Refusal {
  if (!toward || !onBoard(board, toward) || same(toward, soldier.at)) {
    return refuse('no-target', 'Pick another square of the map.');
  }
  const origins = [
    vantageOn(board, soldier, toward)?.at,
    canEnter(board, toward) ? lineOfFireUnseen(board, soldier, toward)?.origin : undefined,
  ];
  const origin = origins.find((each) => each && !same(each, toward));
  if (!origin) return refuse('no-line', 'He has no line of fire to that square.');
  return firesIntoCover(board, soldier, toward) ?? origin;
}

/** The facts of a shot, read off the field. */
export function shotOf(engagement: Engagement<Body>, skill: number, protection: Protection): Shot {
  const { field, shooter, target, weapon, mode, through, em = false } = engagement;
  return {
    weapon,
    skill,
    mode,
    through,
    squares: distance(shooter.at, target.at),
    aimed: shooter.sheet.aim?.target === target.id,
    prone: shooter.sheet.prone,
    zeroG: !hasGravity(field.board, shooter.at),
    em,
    penalty: woundPenalty(shooter.sheet),
    armour: target.character.armour,
    cover: protection.shield,
    exposed: protection.exposed,
  };
}

/** The recoil of one attack with a weapon. */
export function kickFrom<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  field: Field<Sheet>,
  soldier: Soldier<Sheet>,
  gun: Gun,
  shot: Pull & { readonly toward: Square; readonly letGo: boolean },
): Kick | null {
  const { toward, letGo } = shot;
  const tooStrong = gunplay.tooStrong?.(shot.mode);
  return kickOf(field, soldier, { toward, letGo, tooStrong, recoil: driftOf(gun, shot.em) });
}

/** EM assist if it has the charge, and letting go if there is an anchor that would hold (B14). */
export function fireOptions<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  situation: Situation<Sheet>,
  mode: FireMode,
): Option[] {
  return [
    ...emOption(situation.soldier, mode),
    ...(gunplay.tooStrong?.(mode) ? [] : letGoOption(situation)),
  ];
}
