import type { Discharge } from '../../battle/kick.ts';
import type { Outcome, Prospect } from '../../battle/prospect.ts';
import type { Referee } from '../../battle/referee.ts';
import type { Motion } from '../../battle/ruleset.ts';
import type { Field, Soldier, SoldierId } from '../../battle/state.ts';
import type { LineOfFire } from '../../grid/cover.ts';
import type { Square } from '../../grid/square.ts';
import type { Character } from '../../roster/character.ts';
import type { FireMode, WeaponId } from '../../roster/weapons.ts';
import type { Body } from './body.ts';

/** One soldier's gun on another. */
export interface Engagement<Sheet> {
  readonly field: Field<Sheet>;
  readonly shooter: Soldier<Sheet>;
  readonly target: Soldier<Sheet>;
  readonly line: LineOfFire;
  readonly weapon: WeaponId;
  readonly mode: FireMode;
  readonly through: boolean;
}

/** An attack on one soldier: its odds, and the rolling of it, from the same input. */
export interface Attack<Sheet> {
  readonly prospect: Prospect;
  resolve(referee: Referee<Sheet>): void;
}

/** A grenade, and who sent it. */
export interface Charge<Sheet> {
  readonly thrower: Soldier<Sheet>;
  readonly weapon: WeaponId;
}

/** Someone in a blast, and the steps by which he would dive clear, if he can. */
export interface Caught<Sheet> extends Charge<Sheet> {
  readonly target: Soldier<Sheet>;
  readonly refuge: readonly Square[] | null;
}

/** The joins by which a ruleset makes Hard d20's actions its own. */
export interface Gunplay<Sheet extends Body> {
  readonly motion: Motion;
  rangedSkill(character: Character, weapon: WeaponId): number;
  shot(engagement: Engagement<Sheet>): Attack<Sheet>;
  /** What a cone does to someone in it who is not exposed, if anything. */
  nearMiss(engagement: Engagement<Sheet>): Attack<Sheet> | null;
  blast(caught: Caught<Sheet>): Attack<Sheet>;
  /** What a blast that misses a soldier altogether comes to. */
  readonly clearOfBlast: Omit<Outcome, 'chance'>;
  /** Why no anchor holds this fire mode, or null when one does. */
  tooStrong(mode: FireMode): Discharge['tooStrong'];
  willFireOn(shooter: Soldier<Sheet>, target: SoldierId): boolean;
  /** Whether he presses an attack that enemy fire has interrupted. `before` is how he was. */
  pressesOn(referee: Referee<Sheet>, before: Soldier<Sheet>): boolean;
}
