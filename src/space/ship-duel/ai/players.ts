import type { Side } from '../../../battle/state.ts';
import type { Faces } from '../../../dice/generator.ts';
import { anyCommand } from '../../check.ts';
import type { FightPlayer } from '../../game.ts';
import { legalBurns } from '../helm.ts';
import { fireCommand, helmCommand, prompt, sideToOrder } from '../orders.ts';
import { plan } from '../plan.ts';
import type { Burn, Duel, FireOrder, HelmOrder } from '../state.ts';
import { allOut, legalGuards } from '../weapons.ts';
import { fireGame } from './gunnery.ts';
import { helmGame } from './helmsman.ts';
import { drawn, type Game, safestMix } from './matrix.ts';

type Officer<Order> = (duel: Duel, side: Side, faces: Faces) => Order;

/** The ranges that a level thinks of steering for. */
const FEW_RANGES = [6, 36];
const MANY_RANGES = [6, 12, 24, 36, 60];

function captain(helm: Officer<HelmOrder>, guns: Officer<FireOrder>): FightPlayer<Duel>['decide'] {
  return (duel, faces) => {
    const side = sideToOrder(duel);
    if (duel.phase === 'helm') return helmCommand(helm(duel, side, faces));
    return fireCommand(duel.ships[side], guns(duel, side, faces));
  };
}

/** Plays a game as well as it can with the orders that it is allowed. */
function bestOf<Order>(
  { orders, payoffs }: Game<Order>,
  faces: Faces,
  allows: (order: Order) => boolean = () => true,
): Order {
  const rows = payoffs.filter((_, row) => orders[row] && allows(orders[row]));
  return drawn(orders.filter(allows), safestMix(rows), faces);
}

function helmWeighing(ranges: readonly number[]): Officer<HelmOrder> {
  return (duel, side, faces) => bestOf(helmGame(duel, side, ranges), faces);
}

function gunsWeighing(ranges: readonly number[]): Officer<FireOrder> {
  return (duel, side, faces) => bestOf(fireGame(duel, side, ranges), faces);
}

/** Makes the first of some burns that it may, or else coasts. */
function helmAlways(...wanted: readonly Burn[]): Officer<HelmOrder> {
  return (duel, side, faces) => {
    const burn = wanted.find((each) => legalBurns(duel, side).includes(each)) ?? 'coast';
    return bestOf(helmGame(duel, side, FEW_RANGES), faces, (order) => order.burn === burn);
  };
}

function guardsIfItCan(duel: Duel, side: Side): boolean {
  return legalGuards(duel, side).includes(true);
}

/** Normal's gunnery, but for the parts of an order that are fixed. */
function gunsAlways(fixed: (duel: Duel, side: Side) => Partial<FireOrder>): Officer<FireOrder> {
  return (duel, side, faces) => {
    const parts = fixed(duel, side);
    return bestOf(fireGame(duel, side, FEW_RANGES), faces, (order) =>
      Object.entries(parts).every(([part, value]) => order[part as keyof FireOrder] === value),
    );
  };
}

const HELM = helmWeighing(FEW_RANGES);
const GUNS = gunsWeighing(FEW_RANGES);
const CLOSING = helmAlways('close', 'close-half');
const OPENING = helmAlways('open', 'open-half');

/** One time in three it steers as if nothing depended on it. */
const hastyHelm: Officer<HelmOrder> = (duel, side, faces) => {
  const game = helmGame(duel, side, FEW_RANGES);
  const whim = faces(3) === 1 ? game.orders[faces(game.orders.length) - 1] : undefined;
  return whim ?? bestOf(game, faces);
};

/** Half the time it lets fly with all that will reach, and forgets to guard. */
const hastyGuns: Officer<FireOrder> = (duel, side, faces) =>
  faces(2) === 1 ? allOut(duel, side) : GUNS(duel, side, faces);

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
    description: 'Thinks only of this round, misjudges burns and spends its ordnance early.',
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
    description: 'Steers four rounds ahead, and weighs each ship’s exact chance of being beaten.',
    decide: captain(helmWeighing(MANY_RANGES), gunsWeighing(MANY_RANGES)),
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
