import { perObject } from '../memo/per-object.ts';
import type { Dropped, Figure } from './figure.ts';
import type { Tone } from './prospect.ts';
import type { Ruleset } from './ruleset.ts';
import type { Soldier } from './state.ts';

export interface Label {
  readonly text: string;
  readonly tone: Tone;
  readonly rule: string;
}

export function labels(...some: readonly (Label | false)[]): Label[] {
  return some.filter((label) => label !== false);
}

/** How far he is from falling, as a row of boxes. */
export interface Track {
  readonly name: string;
  readonly rule: string;
  readonly boxes: number;
  readonly filled: number;
  /** The counts at which something gets worse. */
  readonly notches: readonly number[];
}

/** One of the few figures that he fights by: a die of so many sides, or a number as it is written. */
export type Stat = { readonly name: string } & (
  | { readonly die: number }
  | { readonly value: string }
);

/** A soldier's condition, in terms that fit any ruleset. */
export interface Summary
  extends Pick<Figure, 'weapon' | 'mods' | 'blade' | 'suppression' | 'wound' | 'braced'> {
  readonly stance: 'prone' | 'exposed' | 'easy';
  /** The share of his fighting worth that is left. */
  readonly strength: number;
  /** His state of mind. */
  readonly badge: Label;
  /** The name of what he holds. */
  readonly arms: string;
  readonly ammunition?: string;
  readonly health: string;
  readonly track: Track | null;
  readonly stats: readonly Stat[];
  /** Whatever else is true of him just now. */
  readonly tags: readonly Label[];
  /** The lines of his sheet that do not change. */
  readonly sheet: readonly { readonly name: string; readonly value: string }[];
  readonly dropped?: readonly Dropped[];
}

const summariesUnder = perObject((ruleset: Ruleset) =>
  perObject((soldier: Soldier) => ruleset.summary(soldier)),
);

/** A summary is written for people, which is slow, and most soldiers are as they were last time. */
export function summaryOf(ruleset: Ruleset, soldier: Soldier): Summary {
  return summariesUnder(ruleset)(soldier);
}
