import { inSentence } from '../../roster/arms.ts';
import type { Action } from '../action.ts';
import type { Armed } from '../armed.ts';
import { simplePlan } from '../simple-plan.ts';

/**
 * Taking up another gun, which is free: the next, and with three or more the one before too.
 * `also` is what else that does to his sheet.
 */
export function swapWeapons<Sheet extends Armed>(
  rule: string,
  also: Partial<Sheet> = {},
): Action<Sheet>[] {
  const swap = (id: string, name: string, by: 1 | -1, fewest: number): Action<Sheet> => ({
    id,
    name,
    help: `Free. Take up the ${by > 0 ? 'next' : 'last'} weapon that he carries. An underbarrel counts as one.`,
    rule,
    purpose: 'swap',
    aimedAt: 'self',
    offered: ({ soldier }) => soldier.sheet.guns.length >= fewest,
    plan({ soldier, turn }) {
      const guns = [...soldier.sheet.guns.slice(by), ...soldier.sheet.guns.slice(0, by)];
      const label = guns[0]?.name ?? '';
      return simplePlan(soldier, {
        title: `Swap to ${label}`,
        turn,
        change: { sheet: { ...also, guns } },
        note: { cue: 'ready', label, text: `takes up his ${inSentence(label)}`, rule },
      });
    },
  });
  return [swap('swap', 'Swap weapon', 1, 2), swap('swap-back', 'Swap back', -1, 3)];
}
