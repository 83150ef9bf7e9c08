import type { Side } from '../../../battle/state.ts';
import { anyCommand } from '../../check.ts';
import type { FightPlayer } from '../../game.ts';
import { fireCommand, helmCommand, prompt, sideToOrder } from '../orders.ts';
import { plan } from '../plan.ts';
import type { Duel, FireOrder, HelmOrder } from '../state.ts';
import { allOut, legalGuards } from '../weapons.ts';
import { fireGame } from './gunnery.ts';
import { helmGame } from './helmsman.ts';
import {
  gunsAlways,
  hard,
  hastyGuns,
  hastyHelm,
  helmAlways,
  normal,
  type Officer,
} from './officers.ts';

function captain(helm: Officer<HelmOrder>, guns: Officer<FireOrder>): FightPlayer<Duel>['decide'] {
  return (duel, faces) => {
    const side = sideToOrder(duel);
    if (duel.phase === 'helm') return helmCommand(helm(duel, side, faces));
    return fireCommand(duel.ships[side], guns(duel, side, faces));
  };
}

function guardsIfItCan(duel: Duel, side: Side): boolean {
  return legalGuards(duel, side).includes(true);
}

const HELM = normal(helmGame);
const GUNS = normal(fireGame);
const CLOSING = helmAlways('close', 'close-half');
const OPENING = helmAlways('open', 'open-half');

function yardstick(
  id: string,
  name: string,
  description: string,
  decide: FightPlayer<Duel>['decide'],
): FightPlayer<Duel> {
  return { id, name, description, decide, yardstick: true };
}

export const PLAYERS: readonly FightPlayer<Duel>[] = [
  {
    id: 'easy',
    name: 'Easy',
    description: 'Misjudges burns, spends its ordnance early and forgets to guard.',
    decide: captain(hastyHelm, hastyGuns),
  },
  {
    id: 'normal',
    name: 'Normal',
    description: 'Steers for the range that suits it, times its missiles, and mixes its orders.',
    decide: captain(HELM, GUNS),
  },
  {
    id: 'hard',
    name: 'Hard',
    description: 'Weighs more courses, and works out what you are likely to order.',
    decide: captain(hard(helmGame), hard(fireGame)),
  },
  yardstick('random', 'Random', 'Gives any legal order.', (duel, faces) =>
    anyCommand({ prompt, plan }, duel, faces),
  ),
  yardstick(
    'rush',
    'Rush',
    'Closes at full thrust and fires all it can.',
    captain(CLOSING, allOut),
  ),
  yardstick(
    'camp',
    'Camp',
    'Opens the range, guards whenever it may, and launches all it can.',
    captain(OPENING, (duel, side) => ({
      ...allOut(duel, side),
      guards: guardsIfItCan(duel, side),
    })),
  ),
  yardstick('always-close', 'Always close', 'Normal, but always closes.', captain(CLOSING, GUNS)),
  yardstick('always-open', 'Always open', 'Normal, but always opens.', captain(OPENING, GUNS)),
  yardstick(
    'always-coast',
    'Always coast',
    'Normal, but never burns.',
    captain(helmAlways(), GUNS),
  ),
  yardstick(
    'always-launch',
    'Always launch',
    'Normal, but launches all that will reach.',
    captain(
      HELM,
      gunsAlways((duel, side) => {
        const { torpedoes, missiles, salvos } = allOut(duel, side);
        return { torpedoes, missiles, salvos };
      }),
    ),
  ),
  yardstick(
    'always-guard',
    'Always guard',
    'Normal, but guards whenever a missile could arrive.',
    captain(
      HELM,
      gunsAlways((duel, side) => ({ guards: guardsIfItCan(duel, side) })),
    ),
  ),
  yardstick(
    'always-fire',
    'Always fire',
    'Normal, but fires its beam whenever it has a shot.',
    captain(
      HELM,
      gunsAlways((duel, side) => ({ guards: allOut(duel, side).guards })),
    ),
  ),
];
