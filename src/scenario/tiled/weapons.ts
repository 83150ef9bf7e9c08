import { FileError } from '../../files/error.ts';
import { spelt } from '../../files/words.ts';
import type { CarriedWeapon } from '../../roster/character.ts';
import { type Fields, list } from './properties.ts';

const COUNTS = ['rounds', 'packs', 'underbarrelRounds'];

/** Reads such a line as `carbine, 2 packs, silencer`: the weapon, then the rest in any order. */
export function weaponFrom(line: string): Fields {
  const [id, ...extras] = list(line);
  const mods: string[] = [];
  const counts: Record<string, number> = {};
  for (const extra of extras) {
    const [, amount, unit = ''] = /^(\d+)(\D+)$/.exec(extra) ?? [];
    const count = spelt(unit, COUNTS) ?? spelt(`${unit}s`, COUNTS);
    if (count && count in counts) throw new FileError(`its ${count} are given twice`);
    if (count) counts[count] = Number(amount);
    else mods.push(extra);
  }
  return { id, mods, ...counts };
}

export function weaponLine({ id, rounds, mods, underbarrelRounds }: CarriedWeapon): string {
  const underbarrel =
    underbarrelRounds === undefined ? [] : [`${underbarrelRounds} underbarrel rounds`];
  return [id, `${rounds} rounds`, ...mods, ...underbarrel].join(', ');
}
