import { type Refusal, refuse } from '../../battle/command.ts';
import type { Rule } from '../../dice/rule.ts';
import type { Strike } from '../../rulesets/2d6/rules/dogfight.ts';
import {
  guidedMissile,
  type Homing,
  type Unguided,
  unguidedMissile,
} from '../../rulesets/2d6/rules/dogfight-missiles.ts';
import { homingOf, type Launch, unguidedOf } from './checks.ts';
import type { Position } from './events.ts';
import type { Gun, Rack, Sheet } from './sheet.ts';
import { type Craft, hasFault, isStill } from './state.ts';

/** A set of guns or a rack, with its place on the sheet. */
export type Fitted<Weapon> = Weapon & { readonly place: number };

function fitted<Weapon>(weapons: readonly Weapon[]): Fitted<Weapon>[] {
  return weapons.map((weapon, place) => ({ ...weapon, place }));
}

export function gunsOf({ sheet }: Craft): Fitted<Gun>[] {
  return fitted(sheet.guns);
}

export function racksOf({ sheet }: Craft): Fitted<Rack>[] {
  return fitted(sheet.racks);
}

export function gunRefusal(craft: Craft, { place }: Fitted<Gun>): Refusal | null {
  if (craft.bursts[place] === 0) return refuse('no-ammunition', 'No bursts are left.');
  if (place === 0 && hasFault(craft, 'guns'))
    return refuse('jammed', 'A critical hit has put it out (U30).');
  return craft.jammed.includes(place) ? refuse('jammed', 'It has jammed (U26).') : null;
}

export function readyGuns(craft: Craft): Fitted<Gun>[] {
  return gunsOf(craft).filter((gun) => !gunRefusal(craft, gun));
}

/** Every barrage that he can fire: each two of his working sets, and all three. */
export function barragesOf(craft: Craft): Fitted<Gun>[][] {
  const guns = readyGuns(craft);
  const pairs = guns.flatMap((gun, at) => guns.slice(at + 1).map((other) => [gun, other]));
  return guns.length > 2 ? [...pairs, guns] : pairs;
}

/** `lock` is the rounds running that he has been in position, this one included (U27). */
export function rackRefusal(craft: Craft, rack: Fitted<Rack>, lock: number): Refusal | null {
  if (!craft.missiles[rack.place]) return refuse('no-ammunition', 'None is left.');
  if (hasFault(craft, 'racks'))
    return refuse('jammed', 'A critical hit has put the racks out (U30).');
  if (lock >= rack.lock) return null;
  return refuse('no-target', `Lock ${lock} of ${rack.lock}: not yet (U27).`);
}

export function readyRacks(craft: Craft, lock: number): Fitted<Rack>[] {
  return racksOf(craft).filter((rack) => !rackRefusal(craft, rack, lock));
}

export function workingTurret(craft: Craft): Sheet['turret'] {
  return hasFault(craft, 'racks') ? null : craft.sheet.turret;
}

/** After he has tried to close in, only guns will do. */
export function isCommitted({ edge }: Position): boolean {
  return edge === 'close' || edge === 'wide';
}

/** What the target could do about a missile, if anything. */
export function evasionOf({ target, rack }: Launch): 'decoy' | 'dodge' | null {
  if (rack.number !== null) return target.decoys > 0 ? 'decoy' : null;
  return isStill(target) && target.fuel > 0 && !hasFault(target, 'engine') ? 'dodge' : null;
}

interface Flight {
  readonly rule: Rule<Homing | Unguided, Strike>;
  readonly input: Homing | Unguided;
}

/** The roll that settles a missile. */
export function flightOf(launch: Launch, evades: boolean): Flight {
  return launch.rack.number === null
    ? { rule: unguidedMissile, input: unguidedOf(launch, evades) }
    : { rule: guidedMissile, input: homingOf(launch, evades) };
}
