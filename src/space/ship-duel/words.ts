import { percent } from '../../dice/percent.ts';
import { SYSTEM_NAMES, type System } from '../../rulesets/quality/rules/ship-damage.ts';

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function diceText(count: number): string {
  return counted(count, 'die', 'dice');
}

export function chanceText(chance: number): string {
  return `${percent(chance)}%`;
}

export function meanText(mean: number): string {
  return `mean ${mean.toFixed(1)}`;
}

const LIST = new Intl.ListFormat('en-GB');

export function listed(items: readonly string[]): string {
  return LIST.format(items);
}

/** Such as "drive and salvo launcher". */
export function systemsText(systems: readonly System[]): string {
  return listed(systems.map((system) => SYSTEM_NAMES[system].toLowerCase()));
}
