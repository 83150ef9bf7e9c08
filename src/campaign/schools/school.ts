import type { BattleEvent } from '../../battle/events.ts';
import type { Soldier } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import type { Character, Quality, Skill } from '../../roster/character.ts';
import type { Scribe } from '../journal.ts';

export type Ability = Quality | Skill;

export interface Experience {
  /** What he has earned, by the ability that it lies on. Under U18 these are its ticks. */
  readonly points: Readonly<Partial<Record<Ability, number>>>;
  /** What he was given after his games, and has yet to place. */
  readonly free: number;
}

/** A battle that is over, and his part in it. The view is a spectator's. */
export interface Played {
  readonly soldier: Soldier;
  readonly view: View;
  readonly events: readonly BattleEvent[];
}

/** One way of turning experience into levels. */
export interface School {
  /** The rules by which points are earned, and spent. */
  readonly rules: { readonly earning: string; readonly raising: string };
  /** What one of a skill's points is called, and one of the free ones. */
  readonly words: { readonly point: string; readonly free: string };
  /** How it works, for the player. */
  readonly help: string;
  readonly abilities: readonly Ability[];
  /** The free points that a game brings him. */
  award(game: Played, scribe: Scribe): number;
  /** Of the next level. */
  cost(character: Character, ability: Ability): number;
  /** Where the points for an ability may come from, in the order that they are used. */
  sources(experience: Experience, ability: Ability): readonly Ability[];
  /** Why no number of points would raise it. */
  bar(experience: Experience, ability: Ability): string | null;
  /** His points once it is raised and paid for, given what was left over on it. */
  settle(points: Experience['points'], ability: Ability): Experience['points'];
}
