import type { Board } from '../grid/board.ts';
import type { Square, Vector } from '../grid/square.ts';
import type { Character, Skill } from '../roster/character.ts';

export type Side = 0 | 1;
export const BOTH_SIDES: readonly Side[] = [0, 1];

export type SoldierId = number;
export type Status = 'fighting' | 'down' | 'dead' | 'routed' | 'adrift';

export interface Soldier<Sheet = object> {
  readonly id: SoldierId;
  readonly side: Side;
  readonly character: Character;
  readonly status: Status;
  readonly at: Square;
  /** The way he last moved or fired. Only the picture uses it. */
  readonly facing: Vector;
  readonly velocity: Vector;
  /** He has changed square since his turn began, so he is not anchored (B14). */
  readonly moved: boolean;
  /** He keeps his head down: he does not lean (B7) or hold ground. */
  readonly pinned: boolean;
  /** Everything else, which is the ruleset's business. */
  readonly sheet: Sheet;
}

/** A held angle or a cone: an attack that waits, until its owner's next turn, for a target. */
export interface Watch {
  readonly owner: SoldierId;
  readonly shape: 'line' | 'cone';
  /** How it fires, in the ruleset's own terms. */
  readonly mode: string;
  readonly origin: Square;
  readonly toward: Square;
  readonly squares: readonly Square[];
  readonly knownTo: readonly Side[];
  /** Those it has caught, whether or not it could attack them. */
  readonly caught: readonly SoldierId[];
  readonly attacked: readonly SoldierId[];
}

interface ObjectiveBase {
  /** The order, as in "Hold the cargo lock". */
  readonly label: string;
  /** The place, as in "Cargo lock". */
  readonly place: string;
  readonly squares: readonly Square[];
  /** The sides that can win by it. */
  readonly sides: readonly Side[];
  /** The progress that wins the battle. */
  readonly needed: number;
}

export type Objective =
  | (ObjectiveBase & { readonly kind: 'hold' })
  | (ObjectiveBase & {
      readonly kind: 'console';
      readonly skill: Skill;
      /** The size of the difficulty die (Q6). */
      readonly difficulty: number;
    });

export interface Mission {
  readonly objectives: readonly Objective[];
  readonly roundLimit: number;
  /** Who wins at the limit, unless an objective open to both has a leader. */
  readonly winnerAtLimit: Side;
}

export interface Turn {
  readonly soldier: SoldierId;
  readonly movePoints: number;
  /** The turn ends when none is left. */
  readonly actions: number;
}

/** What a side has learned about its enemies (B9). */
export interface Intel<Sheet = object> {
  readonly seen: readonly SoldierId[];
  /** Each lost enemy, as he was when last seen. */
  readonly markers: readonly Soldier<Sheet>[];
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
  /** The squares where each side began. */
  readonly deployments: PerSide<readonly Square[]>;
  readonly round: number;
  readonly order: readonly SoldierId[];
  readonly turn: Turn | null;
  /** Oldest first, which is the order they fire in. */
  readonly watches: readonly Watch[];
  readonly intel: PerSide<Intel<Sheet>>;
  /** Each side's progress on each objective. */
  readonly progress: readonly PerSide<number>[];
  /** The last round with news for both sides: a wound in plain sight, a loss, or progress. */
  readonly lastStir: number;
  readonly result: Result | null;
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function isFighting(soldier: Pick<Soldier, 'status'>): boolean {
  return soldier.status === 'fighting';
}

/** Whether he, or his body, is still on the map. */
export function isPresent(soldier: Pick<Soldier, 'status'>): boolean {
  return soldier.status !== 'routed' && soldier.status !== 'adrift';
}

export function findSoldier<Sheet>(
  field: Field<Sheet>,
  id: SoldierId | undefined,
): Soldier<Sheet> | undefined {
  return field.soldiers.find((soldier) => soldier.id === id);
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
