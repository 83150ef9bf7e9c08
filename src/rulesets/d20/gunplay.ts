import type { Attack } from '../../battle/action.ts';
import type { Blast } from '../../battle/blast.ts';
import type { Refusal } from '../../battle/command.ts';
import type { Discharge } from '../../battle/kick.ts';
import type { Referee } from '../../battle/referee.ts';
import type { Motion } from '../../battle/ruleset.ts';
import type { Field, Soldier, SoldierId } from '../../battle/state.ts';
import type { LineOfFire } from '../../grid/cover.ts';
import type { Square } from '../../grid/square.ts';
import type { Character } from '../../roster/character.ts';
import type { FireMode, WeaponId } from '../../roster/weapons.ts';
import type { Body } from './body.ts';

/** How the trigger is pulled. */
export interface Pull {
  readonly mode: FireMode;
  /** With EM assist (H4). */
  readonly em?: boolean;
}

/** One soldier's gun on another. */
export interface Engagement<Sheet> extends Pull {
  readonly field: Field<Sheet>;
  readonly shooter: Soldier<Sheet>;
  readonly target: Soldier<Sheet>;
  readonly line: LineOfFire;
  readonly weapon: WeaponId;
  readonly through: boolean;
}

/** Someone in a blast, and the steps by which he would dive clear, if he can. */
export interface Caught<Sheet> extends Pick<Blast<Sheet>, 'thrower' | 'weapon'> {
  readonly target: Soldier<Sheet>;
  readonly refuge: readonly Square[] | null;
}

/** The joins by which a ruleset makes Hard d20's actions its own. The optional ones add a rule. */
export interface Gunplay<Sheet extends Body> {
  readonly motion: Motion;
  rangedSkill(character: Character, weapon: WeaponId): number;
  shot(engagement: Engagement<Sheet>): Attack<Sheet>;
  blast(caught: Caught<Sheet>): Attack<Sheet>;
  /** Why a single shot or a burst cannot be fired at him, or null. */
  whyNot?(engagement: Engagement<Sheet> & { readonly seen: boolean }): Refusal | null;
  /** What a cone does to someone in it who is not exposed. */
  nearMiss?(engagement: Engagement<Sheet>): Attack<Sheet>;
  /** Why no anchor holds this fire mode, or null when one does. */
  tooStrong?(mode: FireMode): Discharge['tooStrong'];
  /** Whether he will not fire on a soldier at all. */
  spares?(shooter: Soldier<Sheet>, target: SoldierId): boolean;
  /** Whether enemy fire that came first costs him his attack. `before` is how he was. */
  flinches?(referee: Referee<Sheet>, before: Soldier<Sheet>): boolean;
}
