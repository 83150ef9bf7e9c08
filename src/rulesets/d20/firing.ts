import type { Kick, Option, Situation } from '../../battle/action.ts';
import type { Thruster } from '../../battle/actions/propel.ts';
import { changed } from '../../battle/apply.ts';
import { directGun, heldGun } from '../../battle/armed.ts';
import { driftOf, EM_RECOIL } from '../../battle/ballistics.ts';
import { isRefusal, type Refusal, refusalIn, refuse } from '../../battle/command.ts';
import { kickOf, letGoOption } from '../../battle/kick.ts';
import type { Referee } from '../../battle/referee.ts';
import { type Field, isFighting, type Soldier, type SoldierId } from '../../battle/state.ts';
import { type Exposure, provoke } from '../../battle/watches.ts';
import { type Board, canEnter, hasGravity, onBoard, traitsAt } from '../../grid/board.ts';
import { lineOfFireUnseen, sheltersFacing } from '../../grid/cover.ts';
import { vantageOn } from '../../grid/sight.ts';
import { distance, type Square, same } from '../../grid/square.ts';
import { type FireMode, fireModes } from '../../roster/weapons.ts';
import { type Body, changeBody, type Gun, withHeldGun, woundPenalty } from './body.ts';
import type { Engagement, Gunplay, Pull } from './gunplay.ts';
import type { Protection } from './protection.ts';
import { EM_WOUND, ROUNDS_FIRED, type Shot } from './rules/shot.ts';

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

/** A soldier once he has fired, before any drift. */
export function afterFiring<Sheet extends Body>(
  soldier: Soldier<Sheet>,
  gun: Gun,
  pull: Pull,
): Soldier<Sheet> {
  const sheet = { ...spendRounds(soldier.sheet, gun, pull), exposed: pull.mode !== 'blind' };
  return changed(soldier, { sheet, flashed: true });
}

export const EM_ASSIST: Option = {
  id: 'em',
  name: 'EM assist',
  help: `+${EM_WOUND} to wound and +${EM_RECOIL} Recoil. Each round fired drains the capacitor.`,
};

export function emOption(soldier: Soldier<Body>, mode: FireMode): Option[] {
  return (heldGun(soldier)?.charge ?? 0) >= ROUNDS_FIRED[mode] ? [EM_ASSIST] : [];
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
  if (!isFighting(referee.soldier(id)) || gunplay.flinches?.(referee, before)) return false;
  if (exposed && !referee.soldier(id).sheet.exposed) changeBody(referee, id, { exposed });
  return true;
}

/** `comesUp`, for the actions that every ruleset shares. */
export function exposureOf<Sheet extends Body>(gunplay: Gunplay<Sheet>): Exposure<Sheet> {
  return {
    change: { sheet: { exposed: true } },
    comesUp: (referee, id) => comesUp(gunplay, referee, id),
  };
}

/** The gun that he could fire at nothing, to move (B17). */
export function loadedThruster({ soldier }: Situation<Body>): Thruster | undefined {
  const mode = plainMode(soldier);
  const gun = mode && readyGun(soldier, { mode });
  if (!mode || !gun || isRefusal(gun)) return undefined;
  return { gun, mode, change: { sheet: spendRounds(soldier.sheet, gun, { mode }) } };
}
