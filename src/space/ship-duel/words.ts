import { percent } from '../../dice/percent.ts';
import { SYSTEM_NAMES, type System } from '../../rulesets/quality/rules/ship-damage.ts';
import { counted } from '../../words/amounts.ts';
import { listed } from '../../words/phrases.ts';

export function diceText(count: number): string {
  return counted(count, 'die', 'dice');
}

export function chanceText(chance: number): string {
  return `${percent(chance)}%`;
}

export function meanText(mean: number): string {
  return `mean ${mean.toFixed(1)}`;
}

/** Such as "drive and salvo launcher". */
export function systemsText(systems: readonly System[]): string {
  return listed(systems.map((system) => SYSTEM_NAMES[system].toLowerCase()));
}
