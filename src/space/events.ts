import type { Result, Side } from '../battle/state.ts';
import type { Question } from '../dice/call.ts';
import type { Account } from '../dice/explain.ts';

/** A craft's place among all those of its encounter, the first side's coming first. */
export type CraftId = number;

export interface Told {
  readonly type: string;
  /** Only that side may know of it. */
  readonly secretTo?: Side;
}

/** The events that every game in space has. They alone are written in the log. */
export type CommonEvent = Told &
  (
    | { readonly type: 'roundBegan'; readonly round: number }
    | {
        readonly type: 'rolled';
        readonly craft: CraftId;
        /** The rest of a sentence that begins with the craft's name. */
        readonly purpose: string;
        readonly trace: Account;
        readonly question?: Question;
      }
    | {
        readonly type: 'noted';
        /** Whose name begins the sentence, if any does. */
        readonly craft: CraftId | null;
        readonly text: string;
        readonly rule: string;
      }
    | {
        readonly type: 'ended';
        readonly result: Result;
        /** How it was decided, in a sentence. */
        readonly text: string;
      }
  );

export type FightEvent<Own extends Told = never> = CommonEvent | Own;

export function isCommon(event: Told): event is CommonEvent {
  return ['roundBegan', 'rolled', 'noted', 'ended'].includes(event.type);
}
