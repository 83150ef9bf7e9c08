import type { Command } from '../battle/command.ts';
import type { SoldierId } from '../battle/state.ts';
import type { Square } from '../grid/square.ts';

/** One part of a score. The unit is one unhurt soldier. */
export interface Reason {
  /** As in "Harm to Brandt" or "Fire that he would be open to". */
  readonly text: string;
  readonly worth: number;
}

/** One way to play the rest of a turn. */
export interface Alternative {
  /** As in "Move 6 m north-east, then burst at Brandt". */
  readonly title: string;
  /** Each is legal once those before it have gone as planned. */
  readonly commands: readonly Command[];
  /** The squares that he would pass through, from his own to where it leaves him. */
  readonly path: readonly Square[];
  /** The square that he would attack or watch, if any. */
  readonly target: Square | null;
  /** How much better it is than ending the turn as he is. The reasons add up to it. */
  readonly score: number;
  /** Weightiest first. */
  readonly reasons: readonly Reason[];
}

/** The worst that one enemy could do to a soldier who stood on a square. */
export interface Threat {
  readonly at: Square;
  /** The mean share of his fighting worth that he would lose. */
  readonly harm: number;
  /** The mean steps by which he would be pinned down. */
  readonly pin: number;
  readonly by: SoldierId;
  /** The enemy would have to move first. */
  readonly afterMoving: boolean;
}

/** A square out of sight, and the chance that an enemy is on it. */
export interface Suspicion {
  readonly at: Square;
  readonly chance: number;
}

/** A decision, and the thinking behind it. It is plain data, and holds nothing but what the view did. */
export interface Explanation {
  readonly soldier: SoldierId;
  readonly command: Command;
  /** Best first. A yardstick weighs none. */
  readonly alternatives: readonly Alternative[];
  /** The place of the one that it took, which is not the first when `easy` slips. */
  readonly chosen: number;
  /** Its danger map. A square that nobody threatens is left out. */
  readonly threats: readonly Threat[];
  /** Where it thinks that unseen enemies are. Only `hard` has any. */
  readonly suspicions: readonly Suspicion[];
}
