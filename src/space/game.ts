import type { z } from 'zod';
import type { Refusal } from '../battle/command.ts';
import type { Result, Side } from '../battle/state.ts';
import type { Label, Stat, Track } from '../battle/summary.ts';
import type { Faces } from '../dice/generator.ts';
import type { Skill } from '../roster/character.ts';
import type { Encounter, Entrant } from './encounter.ts';
import type { Told } from './events.ts';
import type { FightCommand, FightPlan, Prompt } from './prompt.ts';
import type { Umpire } from './umpire.ts';

/** What the state of any fight has. The common events change it, and nothing else does. */
export interface FightState {
  readonly round: number;
  readonly result: Result | null;
}

/** A side, a spectator who sees everything (null), or the room, which sees no secret. */
export type Onlooker = Side | null | 'public';

/** A kind of fighter, ship or still target. */
export interface Hull {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** A player may put it in place of another that has this too. */
  readonly isOffered: boolean;
  readonly sheet: readonly { readonly name: string; readonly value: string }[];
}

/** One gun, drive or store of a craft. */
export interface SystemLine {
  readonly name: string;
  /** Such as "3d6+2" or "2 left". */
  readonly detail: string;
  readonly state: 'ready' | 'failed' | 'spent';
  readonly rule: string;
}

/** A craft's condition, in terms that fit either game. */
export interface Card {
  readonly isOut: boolean;
  readonly track: Track;
  readonly stats: readonly Stat[];
  readonly tags: readonly Label[];
  readonly systems: readonly SystemLine[];
}

/** An AI, which gets its side's view and chances of its own. */
export interface FightPlayer<State = FightState> {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** It is a fixed measure for the others, and no level of difficulty. */
  readonly yardstick?: boolean;
  decide(view: State, faces: Faces): FightCommand;
}

/**
 * A game in space: commands in, events out, as in a skirmish. A view is a state without the secrets
 * that its viewer may not know. A save keeps the sheets and the events, and applies them again.
 */
export interface SpaceGame<
  State extends FightState = FightState,
  Own extends Told = Told,
  Sheet = unknown,
> {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** The id of the ruleset whose pages it comes from. */
  readonly ruleset: string;
  /** The few things that a newcomer needs. */
  readonly primer: readonly {
    readonly title: string;
    readonly text: string;
    readonly rule: string;
  }[];
  /** The first has the game's own id, and the others' ids begin with it. */
  readonly encounters: readonly Encounter[];
  readonly hulls: readonly Hull[];
  /** The skills that its dice come from. */
  readonly skills: readonly Skill[];
  /** The types of its events that `sim` counts as shots. */
  readonly shots: readonly string[];
  readonly players: readonly FightPlayer<State>[];
  readonly sheetSchema: z.ZodType<Sheet>;
  readonly eventSchema: z.ZodType<Own>;
  /** All the figures that a craft fights by. */
  sheetOf(entrant: Entrant): Sheet;
  /** The state before the first event, in round 0. `sheets` are in the order of the craft. */
  start(encounter: Encounter, sheets: readonly Sheet[]): State;
  /** It has no dice and no rules. */
  apply(state: State, event: Own): State;
  viewOf(state: State, onlooker: Onlooker): State;
  /** Plays up to the first decision. */
  open(umpire: Umpire<State, Own>): void;
  /** Null once the fight is over. Whose it is, and whether it is secret, is the same in any view. */
  prompt(view: State): Prompt | null;
  /** Gets only a command that gives one listed option for each field of the prompt. */
  plan(view: State, command: FightCommand): FightPlan | Refusal;
  /** Carries out an accepted command, and plays on to the next decision or the end. */
  perform(umpire: Umpire<State, Own>, command: FightCommand): void;
  /** How the fight stands in a few words, such as "Range 18". */
  headline(view: State): string;
  /** One for each craft, in order. */
  cards(view: State): readonly Card[];
}
