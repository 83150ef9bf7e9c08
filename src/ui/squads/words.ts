import { ARMOUR } from '../../roster/armour.ts';
import type { Character } from '../../roster/character.ts';
import { WEAPONS } from '../../roster/weapons.ts';
import { priceOf, SQUAD_LIMITS, type Squad } from '../../squad/squad.ts';
import { counted, dollars, withFraction } from '../../words/amounts.ts';

/** Packs take a fraction of a slot, and an exoskeleton gives slots. */
export function slotsInWords(slots: number): string {
  if (slots < 0) return `adds ${counted(-slots, 'slot')}`;
  if (slots === 0) return 'no slot';
  return `${withFraction(slots)} ${slots > 1 ? 'slots' : 'slot'}`;
}

export function moneyLeft(money: number): string {
  return money < 0 ? `${dollars(-money)} over budget` : `${dollars(money)} left`;
}

export function describeGear({ weapons: [held], armour }: Character): string {
  return `${held ? WEAPONS[held.id].name : 'No gun'} · ${ARMOUR[armour].name}`;
}

export function describeSquad(squad: Pick<Squad, 'soldiers'>): string {
  return `${counted(squad.soldiers.length, 'soldier')} · ${dollars(priceOf(squad))}`;
}

export function titleOf({ name }: Squad): string {
  return name.trim() || 'Unnamed squad';
}

/** The name itself if it is free, and else with a number, cut short to leave room for that. */
export function freeSquadName(name: string, taken: readonly string[]): string {
  const stem = name.replace(/ \d+$/, '');
  let free = name;
  for (let number = 2; taken.includes(free); number++)
    free = `${stem.slice(0, SQUAD_LIMITS.name - ` ${number}`.length)} ${number}`;
  return free;
}
