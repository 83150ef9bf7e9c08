import type { Chance } from './chance.ts';
import type { Stamp } from './stamp.ts';

/** What a room is for, and so what stands in it. */
interface Purpose {
  readonly name: string;
  readonly stencil: string;
  /** Props that repeat along its walls. */
  readonly lining: string;
  /** Props that stand free. Of those that fit, the earlier are preferred. */
  readonly islands: readonly Stamp[];
  readonly hasWindows: boolean;
}

function purpose(
  name: string,
  stencil: string,
  lining: string,
  islands: readonly Stamp[],
  hasWindows = false,
): Purpose {
  return { name, stencil, lining, islands, hasWindows };
}

export const PURPOSES = {
  passage: purpose('Passage', '', '=....C..', []),
  truss: purpose('Truss', '', '.', []),
  platform: purpose('Platform', '', '.', ['C']),
  pad: purpose('Landing pad', 'PAD', '.', []),
  engines: purpose('Engine room', 'DRIVE', '-..', ['## ##', '#-', '#']),
  bridge: purpose('Bridge', 'BRIDGE', '-..', ['--', '=', '-'], true),
  control: purpose('Control room', 'OPS', '--.', ['-=-', '--', '-'], true),
  hub: purpose('Hub', 'HUB', '=...', ['#', 'C'], true),
  hold: purpose('Cargo bay', 'HOLD', 'Cc...', ['CC Cc', 'cC C.', 'CC', 'Cc', 'C']),
  dock: purpose('Dock', 'DOCK', 'C...-...', ['== C.', '==', 'C'], true),
  reactor: purpose('Reactor room', 'CORE', '-...', ['-##- .##.', '## ##', '#']),
  mess: purpose('Mess', 'MESS', '-....', ['===', '==', '='], true),
  garden: purpose('Garden', 'GARDEN', '==...', ['=,=', '=,', '='], true),
  cabin: purpose('Cabin', 'CREW', 'c.', ['%% c.', '%'], true),
  stores: purpose('Stores', 'STORES', 'Cc.C.', ['Cc', 'C']),
  sickbay: purpose('Sickbay', 'MED', 'c-.', ['c%c', 'c']),
  armoury: purpose('Armoury', 'ARMS', 'CC..', ['==', '=']),
  laboratory: purpose('Laboratory', 'LAB', '--..', ['-=', '-'], true),
  workshop: purpose('Workshop', 'SHOP', '-C..', ['=- ,.', '=,', '=']),
  pumps: purpose('Pump room', 'PUMPS', '#-..', ['## ##', '#']),
} as const satisfies Record<string, Purpose>;

export type PurposeId = keyof typeof PURPOSES;

export const CABINS: readonly PurposeId[] = [
  'cabin',
  'cabin',
  'stores',
  'sickbay',
  'armoury',
  'laboratory',
  'workshop',
  'pumps',
];

/** Deals purposes like cards, so that none comes twice before all have come once. */
export function dealer(chance: Chance, pack: readonly PurposeId[]): () => PurposeId {
  let hand: PurposeId[] = [];
  return () => {
    if (hand.length === 0) hand = chance.shuffled(pack);
    return hand.pop() ?? 'stores';
  };
}
