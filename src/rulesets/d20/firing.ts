import type { Kick, Option, Situation } from '../../battle/action.ts';
import { type Refusal, refuse } from '../../battle/command.ts';
import { isAnchored, kickOf, LET_GO } from '../../battle/kick.ts';
import type { Referee } from '../../battle/referee.ts';
import { type Field, isFighting, type Soldier, type SoldierId } from '../../battle/state.ts';
import { provoke } from '../../battle/watches.ts';
import { type Board, canEnter, hasGravity, onBoard, traitsAt } from '../../grid/board.ts';
import { lineOfFireUnseen, sheltersFacing } from '../../grid/cover.ts';
import { vantageOn } from '../../grid/sight.ts';
import { distance, type Square, same } from '../../grid/square.ts';
import { type FireMode, fireModes, isExplosive, type WeaponId } from '../../roster/weapons.ts';
import { type Body, changeBody, type Gun, heldGun, withHeldGun, woundPenalty } from './body.ts';
import type { Engagement, Gunplay } from './gunplay.ts';
import type { Protection } from './protection.ts';
import { driftRecoil, ROUNDS_FIRED, type Shot } from './rules/shot.ts';

export const MODE_NAMES: Readonly<Record<FireMode, string>> = {
  single: 'Single shot',
  burst: 'Burst',
  auto: 'Full auto',
  blind: 'Blind fire',
};

/** Whether the weapon in his hands shoots at soldiers in this mode. */
export function hasMode(soldier: Soldier<Body>, mode: FireMode): boolean {
  const gun = heldGun(soldier);
  return gun !== undefined && !isExplosive(gun.id) && fireModes(gun.id).includes(mode);
}

/** The least that the gun in his hands can fire at a soldier, or null when it has no such mode. */
export function plainMode(soldier: Soldier<Body>): 'single' | 'burst' | null {
  return (['single', 'burst'] as const).find((mode) => hasMode(soldier, mode)) ?? null;
}

/** The weapon in his hands if it has the rounds for a mode, or why not. */
export function readyGun(soldier: Soldier<Body>, mode: FireMode): Gun | Refusal {
  const gun = heldGun(soldier);
  if (!gun) return refuse('wrong-weapon', 'He has no gun.');
  if (gun.loaded >= ROUNDS_FIRED[mode]) return gun;
  const lack = gun.loaded === 0 ? 'Empty' : `Needs ${ROUNDS_FIRED[mode]} rounds, has ${gun.loaded}`;
  return refuse('no-ammunition', `${lack}${gun.spare > 0 ? ': reload.' : ', with none spare.'}`);
}

export function lacksRounds(soldier: Soldier<Body>, mode: FireMode): Refusal | null {
  const gun = readyGun(soldier, mode);
  return 'refused' in gun ? gun : null;
}

export function spendRounds(sheet: Body, gun: Gun, mode: FireMode): Pick<Body, 'guns'> {
  return withHeldGun(sheet, { ...gun, loaded: gun.loaded - ROUNDS_FIRED[mode], reloading: 0 });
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
  const { field, shooter, target, weapon, mode, through } = engagement;
  return {
    weapon,
    skill,
    mode,
    through,
    squares: distance(shooter.at, target.at),
    aimed: shooter.sheet.aim?.target === target.id,
    prone: shooter.sheet.prone,
    zeroG: !hasGravity(field.board, shooter.at),
    em: false,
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
  shot: { weapon: WeaponId; mode: FireMode; toward: Square; letGo: boolean },
): Kick | null {
  const { toward, letGo } = shot;
  const tooStrong = gunplay.tooStrong(shot.mode);
  return kickOf(field, soldier, { toward, letGo, tooStrong, recoil: driftRecoil(shot.weapon) });
}

/** The choice of letting go, when there is an anchor that would hold (B14). */
export function letGoOption<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  { view, soldier }: Situation<Sheet>,
  mode: FireMode,
): Option[] {
  return isAnchored(view.board, soldier) && !gunplay.tooStrong(mode) ? [LET_GO] : [];
}

/**
 * He comes up to attack, which enemy watches may answer first (H11, H15).
 * False when that has cost him the attack.
 */
export function comesUp<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  referee: Referee<Sheet>,
  id: SoldierId,
  exposed = true,
): boolean {
  const before = referee.soldier(id);
  if (exposed && !before.sheet.exposed) changeBody(referee, id, { exposed });
  if (!provoke(referee, id)) return true;
  if (!isFighting(referee.soldier(id)) || !gunplay.pressesOn(referee, before)) return false;
  if (exposed && !referee.soldier(id).sheet.exposed) changeBody(referee, id, { exposed });
  return true;
}
