import { signed } from '../../dice/modifier.ts';
import { manoeuvre } from '../../rulesets/2d6/rules/dogfight.ts';
import { CLEAN, manoeuvreOf } from './checks.ts';
import type { Position, Task } from './events.ts';
import { type Craft, isStation, mayAttack, quarryOf, type Referee } from './state.ts';

/** Any turret fires at whoever has come into position, and then he may fire. */
export function opening(hunter: Craft, hunted: Craft, position: Position): Task[] {
  return [
    { kind: 'turret', craft: hunted.id, target: hunter.id },
    { kind: 'fire', craft: hunter.id, target: hunted.id, position },
  ];
}

/** Null when the defender holds him off. */
function tryManoeuvre(
  referee: Referee,
  attacker: Craft,
  defender: Craft,
  verb: string,
): Task[] | null {
  const pass = referee.roll(manoeuvre, manoeuvreOf(referee.state(), attacker, defender), {
    craft: attacker.id,
    purpose: `${verb} against ${defender.name}`,
  });
  referee.emit({
    type: 'manoeuvred',
    craft: attacker.id,
    target: defender.id,
    won: pass !== 'held',
  });
  if (pass === 'held') {
    referee.note(attacker.id, `cannot get on ${defender.name}’s tail`, 'U24');
    return null;
  }
  const shot = pass > 0 ? `to fire at ${signed(-pass)}` : 'with a clear shot';
  referee.note(attacker.id, `gets on ${defender.name}’s tail, ${shot}`, 'U24');
  return [
    { kind: 'reversal', craft: defender.id, target: attacker.id, position: { pass, edge: null } },
  ];
}

/** A pilot's turn: his manoeuvre and any counter. Two craft have one exchange in a round (U24). */
export function attack(referee: Referee, attacker: Craft): Task[] {
  const state = referee.state();
  const defender = quarryOf(state, attacker);
  if (defender.met.includes(attacker.id)) return [];
  const hunter = state.craft.find(({ holds }) => holds.includes(attacker.id));
  if (hunter) {
    referee.note(attacker.id, `cannot attack with ${hunter.name} behind`, 'U24');
    return [];
  }
  if (isStation(defender)) {
    referee.emit({ type: 'manoeuvred', craft: attacker.id, target: defender.id, won: true });
    referee.note(attacker.id, `lines up on ${defender.name}, which cannot resist`, 'U24');
    return opening(attacker, defender, CLEAN);
  }
  const won = tryManoeuvre(referee, attacker, defender, 'manoeuvres');
  if (won || !mayAttack(defender)) return won ?? [];
  return tryManoeuvre(referee, defender, attacker, 'counters') ?? [];
}
