import type { Encounter } from '../../space/encounter.ts';
import type { FightEvent, Told } from '../../space/events.ts';
import type { FightState, SpaceGame } from '../../space/game.ts';
import type { FightCommand } from '../../space/prompt.ts';
import type { WrittenDice } from '../dice.ts';
import type { Lesson } from '../lesson.ts';

/** One decision of the player's, who has the first side. */
export interface SpaceStep<State extends FightState = FightState, Own extends Told = Told> {
  readonly rule: string;
  /** Figures in it come from the view, or from the rules. */
  says(view: State): string;
  /** The choices that he must make. The other fields must stay on their usual options. */
  readonly wants: FightCommand['choices'];
  /** He is not shown which options those are, unless he asks. */
  readonly isChallenge?: boolean;
  /** Rolled afresh for his command, and for each of the enemy's that follows it. */
  readonly dice?: WrittenDice;
  /** What came of it, up to his next decision. */
  debrief?(events: readonly FightEvent<Own>[], view: State): string;
}

export interface SpaceLesson<State extends FightState = FightState, Own extends Told = Told>
  extends Pick<Lesson, 'id' | 'title' | 'summary' | 'learnt' | 'lab'> {
  readonly game: SpaceGame<State, Own>;
  readonly encounter: Encounter;
  /** Stand in for the game's own sheets, where a worked example needs figures that no craft has. */
  readonly sheets?: readonly unknown[];
  /** The dice of whatever comes before his first decision. */
  readonly opening?: WrittenDice;
  /** The enemy's choices, beyond the usual ones. */
  enemy(view: State): FightCommand['choices'];
  readonly steps: readonly SpaceStep<State, Own>[];
}
