import type { Trace } from '../dice/rule.ts';
import type { Board } from '../grid/board.ts';
import type { Flight } from '../grid/drift.ts';
import type { Vector } from '../grid/square.ts';
import { STILL } from '../grid/square.ts';
import type { Character, Quality, Skill } from '../roster/character.ts';
import type { Action, Option, Purpose } from './action.ts';
import type { Toll } from './damage.ts';
import type { Earned } from './experience.ts';
import type { Effect } from './prospect.ts';
import type { Referee } from './referee.ts';
import type { Field, Soldier, SoldierId, Turn, Watch } from './state.ts';
import type { Summary } from './summary.ts';

/** What a ruleset makes of a change of square. */
export type Motion = Pick<Ruleset, 'unsettled' | 'velocityAfter' | 'isCrash'>;

/** For a ruleset with no momentum: a drift ends where it lands. */
export const NO_MOMENTUM: Omit<Motion, 'unsettled'> = {
  velocityAfter: () => STILL,
  isCrash: () => false,
};

/** One of the few things that a newcomer to a ruleset needs. */
export interface Lesson {
  readonly about: Purpose;
  readonly title: string;
  readonly text: string;
  readonly rule: string;
}

/** What distance does to a weapon. */
export interface Ranging {
  readonly rule: string;
  /** In a few words, which are the same throughout a range band. */
  effectAt(squares: number): string;
}

/** What a soldier takes from one battle to the next. */
export interface Career<Sheet extends object = object> {
  /** How levels are gained: by the points of Q36, or the ticks and awards of U18 to U20. */
  readonly school: 'points' | 'ticks';
  earned(soldier: Soldier<Sheet>): Earned;
  /** What an ability comes to in its dice, such as "d8" or "SN 10". */
  rating(character: Character, ability: Quality | Skill): string;
  toll(soldier: Soldier<Sheet>): Toll;
}

export type GearLeft = Pick<Character, 'weapons' | 'grenades'>;

/** What a ruleset offers the battle. It names no mechanic: a new mechanic is a new action. */
export interface Ruleset<Sheet extends object = object> {
  readonly id: string;
  readonly name: string;
  /** A sentence for whoever is choosing one. */
  readonly description: string;
  readonly primer: readonly Lesson[];
  /** Its optional rules. */
  readonly options: readonly Option[];
  readonly hasVehicles: boolean;
  /** The order of play is rolled afresh each round, so this round's says nothing of the next. */
  readonly rerollsOrder: boolean;
  readonly actions: readonly Action<Sheet>[];
  freshTurn(soldier: Soldier<Sheet>): Pick<Turn, 'movePoints' | 'actions'>;
  sheetFor(character: Character, options: readonly string[]): Sheet;
  summary(soldier: Soldier<Sheet>): Summary;
  readonly career: Career<Sheet>;
  /** His weapons with the rounds that he has not fired, and the grenades that he has not thrown. */
  gearLeft(soldier: Soldier<Sheet>): GearLeft;
  /** The mean effect of the best attack that one could make on the other, from where they are. */
  threat(field: Field<Sheet>, attacker: Soldier<Sheet>, target: Soldier<Sheet>): Effect;
  /** Of the weapon that he would fire from where he is, or null when he has none. */
  ranging(board: Board, soldier: Soldier<Sheet>): Ranging | null;
  orderOfPlay(referee: Referee<Sheet>): {
    readonly order: readonly SoldierId[];
    readonly trace: Trace | null;
  };
  beginTurn?(referee: Referee<Sheet>, id: SoldierId): void;
  endTurn?(referee: Referee<Sheet>, id: SoldierId): void;
  endRound?(referee: Referee<Sheet>): void;
  /** What follows from a soldier's falling, whatever felled him. */
  afterFall?(referee: Referee<Sheet>, id: SoldierId): void;
  /** What changing square does to a sheet, or null when it does nothing. */
  unsettled(sheet: Sheet): Partial<Sheet> | null;
  /** The velocity that a drift or push-off leaves him with. */
  velocityAfter(soldier: Soldier<Sheet>, flight: Flight): Vector;
  /** Whether a slide ends badly for him, so that the preview and the AI can beware of it. */
  isCrash(slide: Flight): boolean;
  /** Lets a watch answer an enemy who is moving or attacking. True when it opened fire. */
  react?(referee: Referee<Sheet>, watch: Watch, id: SoldierId): boolean;
}
