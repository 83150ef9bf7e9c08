import { signed } from '../../dice/modifier.ts';
import type { System } from '../../rulesets/2d6/rules/dogfight-flying.ts';

export const STANCE_IDS = ['attack', 'normal', 'defence'] as const;
export type Stance = (typeof STANCE_IDS)[number];

/** U22. A stance with no `gunnery` makes no attack. */
export const STANCES: Readonly<
  Record<
    Stance,
    { readonly name: string; readonly gunnery: number | null; readonly resist: number }
  >
> = {
  attack: { name: 'Full attack', gunnery: 2, resist: -2 },
  normal: { name: 'Normal', gunnery: 0, resist: 0 },
  defence: { name: 'Full defence', gunnery: null, resist: 3 },
};

/** U22, by the difference in metres a second. */
export const SPEED_BANDS = [
  { upTo: 25, amount: 0 },
  { upTo: 50, amount: -1 },
  { upTo: 100, amount: -2 },
  { upTo: 250, amount: -3 },
  { upTo: 400, amount: -4 },
  { upTo: Number.POSITIVE_INFINITY, amount: -5 },
] as const;

export function speedModifier(difference: number): number {
  return SPEED_BANDS.find(({ upTo }) => Math.abs(difference) <= upTo)?.amount ?? 0;
}

/** `modifier` is U22's. The metres a second that it adds, and its effect on guided missiles, are ours. */
export const AFTERBURNER = { modifier: -6, boost: 300, missiles: -4 } as const;

export const THROTTLE_IDS = ['slow', 'cruise', 'fast'] as const;
export type Throttle = (typeof THROTTLE_IDS)[number];

interface ThrottleEffects {
  readonly name: string;
  readonly piloting: number;
  readonly gunnery: number;
  readonly initiative: number;
  /** To the SN of a guided missile that is chasing him. */
  readonly missiles: number;
}

export const THROTTLES: Readonly<Record<Throttle, ThrottleEffects>> = {
  slow: { name: 'Slow', piloting: 1, gunnery: 0, initiative: -4, missiles: 1 },
  cruise: { name: 'Cruise', piloting: 0, gunnery: 0, initiative: 0, missiles: 0 },
  fast: { name: 'Fast', piloting: 0, gunnery: -1, initiative: 3, missiles: -1 },
};

/** To initiative, for a pilot who ended the last round in firing position. */
export const TAIL_BONUS = 2;

/** U27. */
export const UNGUIDED = { penalty: -5, dodge: 3 } as const;

/** To a friend-or-foe missile that is launched without firing position. */
export const OFF_BORE = -2;

export const FAULT_PENALTY = -2;

export const SYSTEMS: Readonly<Record<System, { readonly name: string; readonly loss: string }>> = {
  engine: { name: 'Engine', loss: 'no fast speed and no afterburner' },
  thrusters: { name: 'Thrusters', loss: `${signed(FAULT_PENALTY)} to Piloting` },
  guns: { name: 'Main guns', loss: 'the first set of guns cannot fire' },
  sights: { name: 'Sights', loss: `${signed(FAULT_PENALTY)} to Gunnery` },
  sensors: { name: 'Sensors', loss: `${signed(FAULT_PENALTY)} to initiative and ECM` },
  racks: { name: 'Racks', loss: 'no missiles and no turret' },
};

export const EDGE_IDS = ['close', 'wide', 'botched'] as const;
type Edge = (typeof EDGE_IDS)[number];

/** What a stunt leaves on the next shot. */
export const EDGES: Readonly<Record<Edge, { readonly name: string; readonly amount: number }>> = {
  close: { name: 'point blank', amount: 3 },
  wide: { name: 'swung wide', amount: -2 },
  botched: { name: 'botched reversal', amount: 2 },
};

export const SCORCH = { dice: 3, bonus: 2 } as const;

export const STUNT_IDS = ['reversal', 'close', 'scorch'] as const;
export type Stunt = (typeof STUNT_IDS)[number];

/** Every stunt is this many Piloting rolls, of this difficulty (U29). */
export const STUNT_ROLLS = { count: 2, difficulty: 'Moderate' } as const;

export const STUNTS: Readonly<
  Record<Stunt, { readonly name: string; readonly success: string; readonly failure: string }>
> = {
  reversal: {
    name: 'Reversal',
    success: 'the hunted takes the firing position',
    failure: `the hunter fires at ${signed(EDGES.botched.amount)}`,
  },
  close: {
    name: 'Close in',
    success: `guns fire at ${signed(EDGES.close.amount)}, ignoring the defender’s pass`,
    failure: `guns fire at a further ${signed(EDGES.wide.amount)}`,
  },
  scorch: {
    name: 'Scorch',
    success: `the exhaust deals ${SCORCH.dice}d6${signed(SCORCH.bonus)} and a critical hit`,
    failure: 'the shot is lost',
  },
};
