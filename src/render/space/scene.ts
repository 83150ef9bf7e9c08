import type { Tone } from '../../battle/prospect.ts';
import type { Side } from '../../battle/state.ts';
import type { Point } from '../../grid/square.ts';
import type { Encounter } from '../../space/encounter.ts';
import type { Told } from '../../space/events.ts';
import type { Glimpse } from '../../space/fight.ts';
import type { FightState } from '../../space/game.ts';
import type { FightCommand } from '../../space/prompt.ts';
import type { Stamp } from '../sprite.ts';
import type { Pace } from '../surface/pacer.ts';

/** The shorter side of the clear part of the screen, in the units that a scene draws in. */
export const SHORTER_SIDE = 10;

/** Words over the scene, which the page sets in type, centred on their point. */
export interface Caption {
  readonly at: Point;
  readonly text: string;
  /** `name` and `mark` are bare, and small. A `callout` is boxed. */
  readonly kind: 'name' | 'mark' | 'callout';
  readonly side?: Side;
  readonly tone?: Tone;
}

export interface Frame {
  /** Draws a sprite for this frame, over those before it. */
  readonly stamp: Stamp;
  /** The width and height that no panel covers. The origin is its centre, and the sky runs on beyond. */
  readonly size: Point;
  /** Milliseconds of the scene's own time, which runs faster when the game does. */
  readonly clock: number;
}

/** Draws one game in space. It plays events, and decides nothing. */
export interface Scene<State extends FightState = FightState, Own extends Told = Told> {
  /** Shows a view at once, with nothing in flight. Any view of a fight may follow any other. */
  cut(view: State): void;
  /** Starts to show an event at `clock`, and says for how many milliseconds the next must wait. */
  begin(glimpse: Glimpse<State, Own>, clock: number): number;
  /** Shows what the player is thinking of ordering, or nothing. */
  aim(view: State, command: FightCommand | null): void;
  /** It must come to `rest`, so that an idle screen draws no frames. */
  draw(frame: Frame): { readonly pace: Pace; readonly captions: readonly Caption[] };
}

export type SceneMaker<State extends FightState = FightState, Own extends Told = Told> = (
  encounter: Encounter,
  reducedMotion: boolean,
) => Scene<State, Own>;
