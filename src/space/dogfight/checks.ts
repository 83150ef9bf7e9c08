import { modifiers } from '../../dice/modifier.ts';
import { type Check, DIFFICULTY, plainCheck } from '../../rulesets/2d6/rules/check.ts';
import type { Gunnery, Manoeuvre } from '../../rulesets/2d6/rules/dogfight.ts';
import {
  APPROACHES,
  type StuntRolls,
  type System,
} from '../../rulesets/2d6/rules/dogfight-flying.ts';
import type { Homing, Unguided } from '../../rulesets/2d6/rules/dogfight-missiles.ts';
import type { Position } from './events.ts';
import { damageOf, type Rack, type Warhead } from './sheet.ts';
import { type Craft, type Dogfight, hasFault, isStation, isStill, speedOf } from './state.ts';
import {
  AFTERBURNER,
  EDGES,
  FAULT_PENALTY,
  OFF_BORE,
  STANCES,
  STUNT_ROLLS,
  type Stunt,
  speedModifier,
  TAIL_BONUS,
  THROTTLES,
  UNGUIDED,
} from './tables.ts';

// The input of every roll in a dogfight. The preview, the AI and the umpire all take theirs from here.

type Amounts = Readonly<Record<string, number>>;

function check(number: number, amounts: Amounts, ...more: readonly Amounts[]): Check {
  const list = modifiers(amounts);
  for (const each of more) list.push(...modifiers(each));
  return plainCheck(number, list);
}

function fault(craft: Craft, system: System): number {
  return hasFault(craft, system) ? FAULT_PENALTY : 0;
}

function resistOf({ orders }: Craft): number {
  return STANCES[orders.stance].resist;
}

/** Afterburners replace the speed row, for the pilot who uses them (U22). */
function speedPenalty(craft: Craft, foe: Craft): Amounts {
  return craft.orders.burns
    ? { afterburner: AFTERBURNER.modifier }
    : { 'speed difference': speedModifier(speedOf(craft) - speedOf(foe)) };
}

export function initiativeCheck(craft: Craft): Check {
  return check(craft.sheet.skills.awareness, {
    speed: THROTTLES[craft.orders.speed].initiative,
    'on a tail': craft.tailing === null ? 0 : TAIL_BONUS,
    'sensors out': fault(craft, 'sensors'),
  });
}

/** Who goes first on equal passes: the faster, and then each side in alternate rounds. */
export function tieRank({ round }: Dogfight, craft: Craft): number {
  return 2 * speedOf(craft) + ((round + craft.side) % 2);
}

function pilotingCheck(craft: Craft, ...more: readonly Amounts[]): Check {
  const own = {
    handling: craft.sheet.handling,
    'tight turn': THROTTLES[craft.orders.speed].piloting,
    'thrusters out': fault(craft, 'thrusters'),
  };
  return check(craft.sheet.skills.piloting, own, ...more);
}

export function attackCheck(attacker: Craft, defender: Craft): Check {
  return pilotingCheck(attacker, speedPenalty(attacker, defender));
}

export function resistCheck(
  { round, approach }: Dogfight,
  defender: Craft,
  attacker: Craft,
): Check {
  return pilotingCheck(defender, speedPenalty(defender, attacker), {
    stance: resistOf(defender),
    approach: round === 1 ? APPROACHES[approach].resist : 0,
  });
}

export function manoeuvreOf(view: Dogfight, attacker: Craft, defender: Craft): Manoeuvre {
  const [attack, resist] = [attackCheck(attacker, defender), resistCheck(view, defender, attacker)];
  return {
    attacker: attack.number,
    attackerModifiers: attack.modifiers,
    defender: resist.number,
    defenderModifiers: resist.modifiers,
  };
}

export function stuntOf(craft: Craft, foe: Craft, stunt: Stunt): StuntRolls {
  const { count, difficulty } = STUNT_ROLLS;
  const task = {
    [difficulty]: DIFFICULTY[difficulty],
    stance: stunt === 'reversal' ? resistOf(craft) : 0,
  };
  return { piloting: pilotingCheck(craft, speedPenalty(craft, foe), task), rolls: count };
}

/** A firing position that the defender did nothing to spoil. */
export const CLEAN: Position = { pass: 0, edge: null };

export function aimCheck(
  craft: Craft,
  target: Craft,
  { pass, edge }: Position,
  more: Amounts = {},
): Check {
  const own = {
    'full attack': STANCES[craft.orders.stance].gunnery ?? 0,
    'flying fast': THROTTLES[craft.orders.speed].gunnery,
    'defender’s pass': edge === 'close' ? 0 : -pass,
    'sights out': fault(craft, 'sights'),
  };
  const stunt = edge ? { [EDGES[edge].name]: EDGES[edge].amount } : {};
  return check(craft.sheet.skills.gunnery, speedPenalty(craft, target), own, stunt, more);
}

/** A turret takes the speed penalty of the fighter that it fires at (U23). */
export function turretCheck(craft: Craft, target: Craft): Check {
  return check(craft.sheet.skills.gunnery, speedPenalty(target, craft), {
    'sights out': fault(craft, 'sights'),
  });
}

export function gunneryOf(aim: Check, gun: Warhead, sets: number): Gunnery {
  return { number: aim.number, modifiers: aim.modifiers, damage: damageOf(gun), sets };
}

/** A missile on its way. It has no `position` when it was launched without one. */
export interface Launch {
  readonly craft: Craft;
  readonly target: Craft;
  readonly rack: Rack;
  readonly position: Position | null;
}

export function unguidedOf({ craft, target, rack, position }: Launch, dodges: boolean): Unguided {
  const unguided = isStill(target) ? 0 : UNGUIDED.penalty;
  return {
    gunnery: aimCheck(craft, target, position ?? CLEAN, { unguided }),
    dodge: dodges ? pilotingCheck(target, { 'was still': UNGUIDED.dodge }) : null,
    damage: damageOf(rack),
  };
}

export function homingOf({ target, rack, position }: Launch, decoys: boolean): Homing {
  const { burns, speed } = target.orders;
  const chase = burns ? AFTERBURNER.missiles : THROTTLES[speed].missiles;
  return {
    missile: check(rack.number ?? 0, {
      'target’s speed': isStation(target) ? THROTTLES.slow.missiles : chase,
      'out of position': position ? 0 : OFF_BORE,
    }),
    ecm: decoys
      ? check(target.sheet.skills.ecm, {
          stance: resistOf(target),
          'sensors out': fault(target, 'sensors'),
        })
      : null,
    damage: damageOf(rack),
  };
}
