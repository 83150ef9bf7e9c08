import type { Board } from '../grid/board.ts';
import type { Square, Vector } from '../grid/square.ts';
import type { Character } from '../roster/character.ts';
import { CHASSIS } from '../roster/vehicles.ts';
import type { FireMode } from '../roster/weapons.ts';
import type { Mission } from './mission.ts';

export type Side = 0 | 1;
export const BOTH_SIDES: readonly Side[] = [0, 1];

export type SoldierId = number;
export type Status = 'fighting' | 'aboard' | 'down' | 'dead' | 'routed' | 'adrift' | 'escaped';

/** A piece on the board. A vehicle is one too, and its character says so. */
export interface Soldier<Sheet = object> {
  readonly id: SoldierId;
  readonly side: Side;
  readonly character: Character;
  readonly status: Status;
  readonly at: Square;
  /** The way he last moved or fired. It matters only to a vehicle's armour, and the picture. */
  readonly facing: Vector;
  readonly velocity: Vector;
  /** He has changed square since his turn began, so he is not anchored (B14). */
  readonly moved: boolean;
  /** He keeps his head down: he does not lean (B7) or hold ground. */
  readonly pinned: boolean;
  /** His flashlight is on (B10). */
  readonly lit: boolean;
  /** He has fired since his last turn began, which shows him in the dark (B10). */
  readonly flashed: boolean;
  /** His suit is holed (B20). */
  readonly breached: boolean;
  /** The turns in a row that he has ended without air. */
  readonly gasps: number;
  /** Those aboard a vehicle. The first drives it and lays its guns. */
  readonly crew: readonly Pick<Soldier, 'id' | 'character'>[];
  /** Everything else, which is the ruleset's business. */
  readonly sheet: Sheet;
}

/**
 * A soldier with some fields replaced. A spread would give each copy a hidden class of its own,
 * and slow every rule that reads one.
 */
export function revised<Sheet>(
  soldier: Soldier<Sheet>,
  fields: Partial<Soldier<Sheet>>,
): Soldier<Sheet> {
  const { id, side, character, status, at, facing, velocity, moved, pinned } = soldier;
  const { lit, flashed, breached, gasps, crew, sheet } = soldier;
  const copy = {
    id,
    side,
    character,
    status,
    at,
    facing,
    velocity,
    moved,
    pinned,
    lit,
    flashed,
    breached,
    gasps,
    crew,
    sheet,
  };
  return Object.assign(copy, fields);
}

/** A held angle or a cone: an attack that waits, until its owner's next turn, for a target. */
export interface Watch {
  readonly owner: SoldierId;
  readonly shape: 'line' | 'cone';
  readonly mode: FireMode;
  readonly options: readonly string[];
  readonly origin: Square;
  readonly toward: Square;
  readonly squares: readonly Square[];
  readonly knownTo: readonly Side[];
  /** Those it has caught, whether or not it could attack them. */
  readonly caught: readonly SoldierId[];
  readonly attacked: readonly SoldierId[];
}

export interface Turn {
  readonly soldier: SoldierId;
  readonly movePoints: number;
  /** The turn ends when none is left. */
  readonly actions: number;
  /** Points left of a move that an action has already paid for. They keep the turn open. */
  readonly unspent?: number;
  /** What he has done of the things that are allowed once a turn. */
  readonly used?: readonly string[];
  /** He has put the turn off until later in the round. */
  readonly holds?: boolean;
}

export function isOver({ actions, unspent }: Turn): boolean {
  return actions <= 0 && !unspent;
}

/** What a side has learned about its enemies (B9). */
export interface Intel<Sheet = object> {
  readonly seen: readonly SoldierId[];
  /** Each lost enemy, as he was when last seen. */
  readonly markers: readonly Soldier<Sheet>[];
  /** The turns that each lost enemy has had to move in since his marker was laid. */
  readonly absences: Readonly<Record<SoldierId, number>>;
  /** Where its own soldiers stood as each of the last few rounds began, newest first. */
  readonly trail: readonly (readonly Square[])[];
}

export interface Result {
  readonly winner: Side | null;
  readonly reason: 'objective' | 'rout' | 'limit';
}

export type PerSide<Value> = readonly [Value, Value];

/** What geometry and odds need. Both the true state and a side's view are one. */
export interface Field<Sheet = object> {
  readonly board: Board;
  readonly soldiers: readonly Soldier<Sheet>[];
}

/** The true state of a battle. The screen and the AI never get it: they get a `View`. */
export interface Battle<Sheet = object> extends Field<Sheet> {
  readonly mission: Mission;
  readonly fog: boolean;
  /** The ruleset's optional rules that are in force. */
  readonly options: readonly string[];
  /** The squares where each side began. */
  readonly deployments: PerSide<readonly Square[]>;
  readonly round: number;
  readonly order: readonly SoldierId[];
  readonly turn: Turn | null;
  /** Those who have held their turns since anyone last acted. */
  readonly holding: readonly SoldierId[];
  /** The switches that have been thrown, by their place in the mission. */
  readonly switched: readonly number[];
  /** Oldest first, which is the order they fire in. */
  readonly watches: readonly Watch[];
  readonly intel: PerSide<Intel<Sheet>>;
  /** Each side's progress on each objective. */
  readonly progress: readonly PerSide<number>[];
  /** The last round with news for both sides: a wound in plain sight, a loss, or progress. */
  readonly lastStir: number;
  readonly result: Result | null;
}

export function withSide<Value>(both: PerSide<Value>, side: Side, value: Value): PerSide<Value> {
  return side === 0 ? [value, both[1]] : [both[0], value];
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function isFighting(soldier: Pick<Soldier, 'status'>): boolean {
  return soldier.status === 'fighting';
}

/** A casualty. One who is aboard a vehicle, or has got out by an exit, is off the map but not lost. */
export function isLost(soldier: Pick<Soldier, 'status'>): boolean {
  const { status } = soldier;
  return status !== 'fighting' && status !== 'aboard' && status !== 'escaped';
}

export function isVehicle({ character }: Pick<Soldier, 'character'>): boolean {
  return character.vehicle !== undefined;
}

export function freeSeats({ character: { vehicle }, crew }: Soldier<unknown>): number {
  return vehicle ? CHASSIS[vehicle.kind].seats - crew.length : 0;
}

/** Whose skills a piece acts with: a vehicle's driver's, or else its own. */
export function operatorOf({ crew, character }: Soldier<unknown>): Character {
  return crew[0]?.character ?? character;
}

/** Whether a piece looks about and takes turns. A vehicle with empty seats does neither. */
export function isActive(soldier: Soldier<unknown>): boolean {
  return isFighting(soldier) && (soldier.crew.length > 0 || freeSeats(soldier) === 0);
}

/** Whether he, or his body, is on the map. */
export function isPresent(soldier: Pick<Soldier, 'status'>): boolean {
  return !['routed', 'adrift', 'aboard', 'escaped'].includes(soldier.status);
}

export function findSoldier<Sheet>(
  field: Field<Sheet>,
  id: SoldierId | undefined,
): Soldier<Sheet> | undefined {
  // In the true state, his id is his place.
  const placed = id !== undefined && id < field.soldiers.length ? field.soldiers[id] : undefined;
  return placed?.id === id ? placed : field.soldiers.find((soldier) => soldier.id === id);
}

export function soldierOf<Sheet>(field: Field<Sheet>, id: SoldierId): Soldier<Sheet> {
  const soldier = findSoldier(field, id);
  if (!soldier) throw new Error(`There is no soldier ${id} here`);
  return soldier;
}

/** Whoever fills a square. The fallen fill none (B3). */
export function occupantOf<Sheet>(field: Field<Sheet>, at: Square): Soldier<Sheet> | undefined {
  return field.soldiers.find(
    (each) => each.at.x === at.x && each.at.y === at.y && isFighting(each),
  );
}

export function enemiesOf<Sheet>(field: Field<Sheet>, side: Side): Soldier<Sheet>[] {
  return field.soldiers.filter((soldier) => soldier.side !== side && isFighting(soldier));
}

export function squadOf<Sheet>(field: Field<Sheet>, side: Side): Soldier<Sheet>[] {
  return enemiesOf(field, otherSide(side));
}

/** A side's fighting soldiers who are not vehicles. */
export function infantryOf<Sheet>(field: Field<Sheet>, side: Side): Soldier<Sheet>[] {
  return squadOf(field, side).filter((soldier) => !isVehicle(soldier));
}
