import type { Question } from '../dice/call.ts';
import type { Account } from '../dice/explain.ts';
import type { Point, Square } from '../grid/square.ts';
import type { Terrain } from '../grid/terrain.ts';
import type { BladeId } from '../roster/kit.ts';
import type { MountId } from '../roster/vehicles.ts';
import type { FireMode, WeaponId } from '../roster/weapons.ts';
import type { Result, Side, Soldier, SoldierId, Status, Turn, Watch } from './state.ts';

/** How a soldier changes square. `jet` is by manoeuvring pack, and `drive` is any vehicle's way.
 * The last three are flight, at constant speed. */
export const MANNERS = ['walk', 'crawl', 'jet', 'drive', 'dive', 'push', 'drift', 'slide'] as const;
export type Manner = (typeof MANNERS)[number];

/** What became of an attack: `armour` is a hit on the body that did no harm. */
export const IMPACTS = ['miss', 'cover', 'armour', 'wound'] as const;
export type Impact = (typeof IMPACTS)[number];

/** The kind of moment that a note reports, for picture and sound. */
export const CUES = [
  'suppress',
  'rally',
  'falter',
  'light',
  'severe',
  'mortal',
  'reload',
  'ready',
  'radio',
  'treat',
  'work',
  'bump',
  'grab',
  'stance',
  'jam',
  'parry',
  'breach',
  'hack',
  'lock',
  'alert',
] as const;
export type Cue = (typeof CUES)[number];

/** Something that happened to a soldier, in words. */
export interface Note {
  readonly cue: Cue;
  /** A word or two to show over him. */
  readonly label: string;
  /** The rest of a sentence that begins with his name. */
  readonly text: string;
  readonly rule: string;
  /** Only his own side learns of it. */
  readonly secret?: boolean;
}

/** The parts of a soldier that a ruleset may set outright. The sheet is merged. */
export interface Change
  extends Partial<
    Pick<Soldier, 'pinned' | 'velocity' | 'facing' | 'lit' | 'flashed' | 'breached' | 'gasps'>
  > {
  readonly sheet?: object;
}

export type BattleEvent =
  | {
      readonly type: 'roundBegan';
      readonly round: number;
      readonly order: readonly SoldierId[];
      /** The roll that decided the order, if one did. */
      readonly trace: Account | null;
      readonly question?: Question;
    }
  | { readonly type: 'turnBegan'; readonly turn: Turn }
  | { readonly type: 'turnSpent'; readonly turn: Turn }
  /** He goes to the end of the round's order. */
  | { readonly type: 'turnHeld'; readonly soldier: SoldierId }
  /** One of the mission's switches is thrown. */
  | { readonly type: 'switched'; readonly index: number }
  | { readonly type: 'boarded'; readonly soldier: SoldierId; readonly vehicle: SoldierId }
  | {
      readonly type: 'disembarked';
      readonly soldier: SoldierId;
      readonly vehicle: SoldierId;
      readonly to: Square;
    }
  | {
      /** One step. A soldier who goes adrift takes his last one off the board. */
      readonly type: 'moved';
      readonly soldier: SoldierId;
      readonly from: Square;
      readonly to: Square;
      readonly manner: Manner;
    }
  | { readonly type: 'terrainChanged'; readonly at: Square; readonly terrain: Terrain }
  | {
      readonly type: 'fired';
      readonly soldier: SoldierId;
      readonly weapon: WeaponId | MountId;
      readonly mode: FireMode;
      readonly silenced?: boolean;
      /** His own square, or the one he leans into. */
      readonly from: Square;
      readonly toward: Square;
      /** Fired only for its recoil (B17), so it counts as no shot. */
      readonly atNothing?: boolean;
      /** The rounds of a cone already laid, as they find an enemy. No new shot, and no recoil. */
      readonly raking?: boolean;
    }
  | {
      readonly type: 'thrown';
      readonly soldier: SoldierId;
      readonly item: 'grenade' | 'grenade-launcher' | 'knife' | 'junk';
      /** Its start, each bounce, and its end. */
      readonly flight: readonly Point[];
    }
  | {
      readonly type: 'swung';
      readonly soldier: SoldierId;
      readonly weapon: BladeId | 'unarmed';
      readonly toward: Square;
    }
  | { readonly type: 'exploded'; readonly at: Square; readonly squares: readonly Square[] }
  | {
      /** An attack reached its target, `soldier`. */
      readonly type: 'struck';
      readonly soldier: SoldierId;
      /** Null to a side that cannot see him. */
      readonly attacker: SoldierId | null;
      readonly impact: Impact;
      /** The square that covered the target, if one did. */
      readonly cover: Square | null;
      /** The chance there was of a hit on the body. */
      readonly hitChance: number;
      /** Which of its prospect's outcomes came about. */
      readonly outcome: string;
    }
  | {
      readonly type: 'rolled';
      readonly soldier: SoldierId;
      /** Another soldier whose sheet the roll used. */
      readonly against: SoldierId | null;
      /** The rest of a sentence that begins with the roller's name. */
      readonly purpose: string;
      readonly trace: Account;
      /** What a save keeps of the roll's inputs. */
      readonly question?: Question;
    }
  | { readonly type: 'changed'; readonly soldier: SoldierId; readonly change: Change }
  | { readonly type: 'noted'; readonly soldier: SoldierId; readonly note: Note }
  | {
      readonly type: 'statusChanged';
      readonly soldier: SoldierId;
      readonly status: Exclude<Status, 'fighting' | 'aboard'>;
      readonly text: string;
      readonly rule: string;
    }
  | { readonly type: 'watchSet'; readonly watch: Watch }
  | { readonly type: 'watchEnded'; readonly owner: SoldierId }
  | { readonly type: 'spotted'; readonly side: Side; readonly soldier: SoldierId }
  /** A shot gives away the square of someone unseen (B11). */
  | { readonly type: 'heard'; readonly side: Side; readonly soldier: SoldierId }
  | { readonly type: 'lost'; readonly side: Side; readonly soldier: SoldierId }
  | {
      readonly type: 'progressed';
      readonly objective: number;
      readonly side: Side;
      readonly progress: number;
    }
  | { readonly type: 'ended'; readonly result: Result };

export type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;
