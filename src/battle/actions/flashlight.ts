import { FLASHLIGHT_SIGHT } from '../../grid/sight.ts';
import { hasFlashlight } from '../../roster/arms.ts';
import type { Action } from '../action.ts';
import type { Armed } from '../armed.ts';
import { refuse } from '../command.ts';
import { simplePlan } from '../simple-plan.ts';
import { afterUsing, hasUsed } from '../spending.ts';

const ID = 'flashlight';

/** Lighting or dousing a flashlight, which is free, once a turn (B10, A7). */
export function flashlight<Sheet extends Armed>(): Action<Sheet> {
  return {
    id: ID,
    name: 'Flashlight',
    help: `Free, once a turn. Lit, he sees ${FLASHLIGHT_SIGHT} squares into the dark, and is seen from any distance.`,
    rule: 'B10',
    purpose: 'light',
    aimedAt: 'self',
    offered: ({ soldier }) => hasFlashlight(soldier.sheet.guns),
    engaged: ({ soldier }) => soldier.lit,
    barred: ({ turn }) =>
      hasUsed(turn, ID) ? refuse('spent', 'He has already switched it this turn.') : null,
    plan({ soldier, turn }) {
      const lit = !soldier.lit;
      const label = lit ? 'Light on' : 'Light off';
      return simplePlan(soldier, {
        title: label,
        turn: afterUsing(turn, ID),
        change: { lit },
        note: {
          cue: 'ready',
          label,
          text: `${lit ? 'lights' : 'douses'} his flashlight`,
          rule: 'B10',
        },
      });
    },
  };
}
