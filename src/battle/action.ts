import type { Board } from '../grid/board.ts';
import type { Flight } from '../grid/drift.ts';
import type { Route } from '../grid/reach.ts';
import type { Point, Square } from '../grid/square.ts';
import { changed } from './apply.ts';
import type { Order, Refusal } from './command.ts';
import type { Change, Note } from './events.ts';
import type { Prospect } from './prospect.ts';
import type { Referee } from './referee.ts';
import type { Soldier, Turn, Watch } from './state.ts';
import type { View } from './view.ts';

/** What an action is for, so that the HUD and the AI need not know it by name. */
export type Purpose =
  | 'move'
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
  | 'objective'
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
}

/** What firing or throwing in zero g does to him. A null flight leaves him where he is. */
export interface Kick {
  readonly flight: Flight | null;
  readonly recoil: number;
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
  readonly gates?: readonly Gate[];
  readonly prospects?: readonly Prospect[];
  readonly route?: Route;
  readonly line?: { readonly from: Square; readonly to: Square };
  readonly watch?: Watch;
  readonly blast?: { readonly flight: readonly Point[]; readonly squares: readonly Square[] };
  readonly kick?: Kick | null;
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

/** The turn once an action has been paid for. */
export function afterAction(turn: Turn): Turn {
  return { ...turn, actions: turn.actions - 1 };
}

/** The plan of an action that rolls nothing, and only changes the soldier who takes it. */
export function simplePlan<Sheet>(
  soldier: Soldier<Sheet>,
  what: {
    readonly title: string;
    readonly turn: Turn;
    readonly change: Change;
    readonly note: Note;
  },
): Plan<Sheet> {
  return {
    title: what.title,
    after: changed(soldier, what.change),
    turn: what.turn,
    perform(referee) {
      referee.change(soldier.id, what.change);
      referee.note(soldier.id, what.note);
    },
  };
}

/** Remembers a costly answer for as long as its situation lives. */
export function perSituation<Sheet, Answer>(
  work: (situation: Situation<Sheet>) => Answer,
): (situation: Situation<Sheet>) => Answer {
  const answers = new WeakMap<Situation<Sheet>, { readonly answer: Answer }>();
  return (situation) => {
    const known = answers.get(situation) ?? { answer: work(situation) };
    answers.set(situation, known);
    return known.answer;
  };
}
