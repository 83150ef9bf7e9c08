import type { Call } from '../dice/call.ts';
import type { Odds } from '../dice/odds.ts';
import type { Board } from '../grid/board.ts';
import type { Flight } from '../grid/drift.ts';
import type { Route } from '../grid/route.ts';
import type { Point, Square } from '../grid/square.ts';
import type { Order, Refusal } from './command.ts';
import type { Prospect } from './prospect.ts';
import type { Referee } from './referee.ts';
import type { Soldier, Turn, Watch } from './state.ts';
import type { View } from './view.ts';

/** What an action is for, so that the HUD and the AI need not know it by name. */
export type Purpose =
  | 'move'
  /** A move whose length is rolled. */
  | 'dash'
  | 'face'
  | 'shot'
  | 'cone'
  | 'blast'
  | 'melee'
  | 'watch'
  | 'aim'
  | 'reload'
  | 'rally'
  | 'aid'
  | 'stance'
  | 'propel'
  | 'door'
  | 'swap'
  | 'standing-order'
  /** How he meets attacks. */
  | 'guard'
  | 'light'
  | 'hack'
  | 'board'
  | 'leave'
  | 'objective'
  | 'switch'
  /** Putting the turn off. */
  | 'wait'
  | 'pass';

/** The soldier whose turn it is, and all that his side knows. */
export interface Situation<Sheet = object> {
  readonly view: View<Sheet>;
  readonly soldier: Soldier<Sheet>;
  readonly turn: Turn;
}

/** A switch on an action, such as letting go of the handhold. */
export interface Option {
  readonly id: string;
  readonly name: string;
  readonly help: string;
}

/** A roll that must be passed before the action goes ahead. */
export interface Gate {
  readonly text: string;
  readonly chance: number;
  readonly rule: string;
  readonly call: Call;
}

/** What firing or throwing in zero g does to him. A null flight leaves him where he is. */
export interface Kick {
  readonly flight: Flight | null;
  readonly recoil: number;
  /** An anchor is what holds him. */
  readonly anchored: boolean;
  /** Why he is held, or why he is not. */
  readonly reason: string;
  readonly rule: string;
}

/** An accepted order: what it will do, and the doing of it. Preview, AI and play share one. */
export interface Plan<Sheet = object> {
  readonly title: string;
  /** The soldier afterwards, as far as no die decides it. */
  readonly after: Soldier<Sheet>;
  /** What is left of his turn afterwards. */
  readonly turn: Turn;
  /** The board afterwards, when something other than a route changes it. */
  readonly board?: Board;
  /** The squares that a switch would change. */
  readonly area?: readonly Square[];
  readonly gates?: readonly Gate[];
  readonly prospects?: readonly Prospect[];
  readonly route?: Route;
  /** Where a rolled move may leave him, and how likely each is. `after` supposes that he arrives. */
  stops?(): Odds<Soldier<Sheet>>;
  readonly line?: { readonly from: Square; readonly to: Square };
  readonly watch?: Watch;
  readonly blast?: {
    readonly flight: readonly Point[];
    readonly squares: readonly Square[];
    /** Where it may come down, scatter allowed for. */
    readonly bursts: Odds<Square>;
  };
  readonly kick?: Kick | null;
  /** A roll that belongs to no one prospect: the length of a move, or the fall of a grenade. */
  readonly call?: Call;
  /** Anything else that the player should know first. */
  readonly remark?: string;
  /** Carries it out. `turn` is then charged, unless this has called `referee.spend` itself. */
  perform(referee: Referee<Sheet>): void;
}

/** Something a soldier can do. It sees only his side's view, so no refusal or plan can leak. */
export interface Action<Sheet = object> {
  readonly id: string;
  readonly name: string;
  readonly help: string;
  readonly rule: string;
  readonly purpose: Purpose;
  readonly aimedAt: 'self' | 'enemy' | 'friend' | 'square';
  /** Whether it belongs on his action bar at all. */
  offered?(situation: Situation<Sheet>): boolean;
  /** Why he cannot take it now, whatever it is aimed at. */
  barred?(situation: Situation<Sheet>): Refusal | null;
  /** Whether what it toggles is on. */
  engaged?(situation: Situation<Sheet>): boolean;
  options?(situation: Situation<Sheet>): readonly Option[];
  /** The targets worth trying, without options. Some may yet be refused. Default: one, empty. */
  orders?(situation: Situation<Sheet>): readonly Order[];
  /** The square to aim at when the player points at one, where the two differ. */
  aimFor?(situation: Situation<Sheet>, pointed: Square): Square;
  plan(situation: Situation<Sheet>, order: Order): Plan<Sheet> | Refusal;
}

/** An attack on one soldier: its odds, and the rolling of it, from the same input. */
export interface Attack<Sheet> {
  readonly prospect: Prospect;
  /** What it may bring on the attacker himself. */
  readonly backlash?: Prospect;
  resolve(referee: Referee<Sheet>): void;
}
