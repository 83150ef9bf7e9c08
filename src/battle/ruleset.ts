import type { Trace } from '../dice/rule.ts';
import type { Flight } from '../grid/drift.ts';
import type { Vector } from '../grid/square.ts';
import type { Character } from '../roster/character.ts';
import type { Action } from './action.ts';
import type { Figure } from './figure.ts';
import type { Effect, Tone } from './prospect.ts';
import type { Referee } from './referee.ts';
import type { Field, Soldier, SoldierId, Turn, Watch } from './state.ts';

export interface Label {
  readonly text: string;
  readonly tone: Tone;
  readonly rule: string;
}

/** A soldier's condition, in terms that fit any ruleset. */
export interface Summary extends Pick<Figure, 'weapon' | 'suppression' | 'wound' | 'braced'> {
  readonly stance: 'prone' | 'exposed' | 'easy';
  /** The share of his fighting worth that is left. */
  readonly strength: number;
  /** His state of mind. */
  readonly badge: Label;
  /** What he holds and its ammunition. */
  readonly arms: string;
  readonly health: string;
  /** Whatever else is true of him just now. */
  readonly tags: readonly Label[];
  /** The lines of his sheet that do not change. */
  readonly sheet: readonly { readonly name: string; readonly value: string }[];
  readonly experience: number;
}

/** What a ruleset makes of a change of square. */
export type Motion = Pick<Ruleset, 'unsettled' | 'velocityAfter' | 'isCrash'>;

/** What a ruleset offers the battle. It names no mechanic: a new mechanic is a new action. */
export interface Ruleset<Sheet extends object = object> {
  readonly id: string;
  readonly name: string;
  readonly actions: readonly Action<Sheet>[];
  readonly freshTurn: Omit<Turn, 'soldier'>;
  sheetFor(character: Character): Sheet;
  summary(soldier: Soldier<Sheet>): Summary;
  /** The mean effect of the best attack that one could make on the other, from where they are. */
  threat(field: Field<Sheet>, attacker: Soldier<Sheet>, target: Soldier<Sheet>): Effect;
  orderOfPlay(referee: Referee<Sheet>): {
    readonly order: readonly SoldierId[];
    readonly trace: Trace | null;
  };
  beginTurn(referee: Referee<Sheet>, id: SoldierId): void;
  endTurn(referee: Referee<Sheet>, id: SoldierId): void;
  endRound(referee: Referee<Sheet>): void;
  /** What changing square does to a sheet, or null when it does nothing. */
  unsettled(sheet: Sheet): Partial<Sheet> | null;
  /** The velocity that a drift or push-off leaves him with. */
  velocityAfter(soldier: Soldier<Sheet>, flight: Flight): Vector;
  /** Whether a slide ends badly for him, so that the preview and the AI can beware of it. */
  isCrash(slide: Flight): boolean;
  /** Lets a watch answer an enemy who is moving or attacking. True when it opened fire. */
  react(referee: Referee<Sheet>, watch: Watch, id: SoldierId): boolean;
}
