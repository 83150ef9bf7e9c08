// The library's promises. This file imports nothing, so that the game's own types stay free to change.

export type Side = 0 | 1;

/** Counted from 0 at the top left. */
export interface Square {
  readonly x: number;
  readonly y: number;
}

/** A file's text, or its bytes. */
export type FileContents = string | Uint8Array;

export interface Setup {
  /** A built-in id, `random`, or the contents or parsed JSON of a scenario, a Tiled map or a save. */
  readonly scenario: FileContents | object;
  /** The scenario's first, if left out. */
  readonly ruleset?: string;
  /** The ids of the ruleset's optional rules to play with. */
  readonly options?: readonly string[];
  /** Drawn at random, if left out. */
  readonly seed?: number;
  /** The scenario's own, if left out. */
  readonly fog?: boolean;
  /** A Tiled map's tilesets and templates, by file name. */
  readonly files?: Readonly<Record<string, FileContents>>;
}

/** An order to the soldier whose turn it is. */
export interface Command {
  readonly action: string;
  /** A soldier's id. */
  readonly target?: number;
  readonly at?: Square;
  readonly options?: readonly string[];
}

/** Why the rules turn a command down: a name for programs, and a sentence for people. */
export interface Refusal {
  readonly ok: false;
  readonly refused: string;
  readonly reason: string;
}

export interface Soldier {
  readonly id: number;
  readonly side: Side;
  readonly name: string;
  readonly status: 'fighting' | 'aboard' | 'down' | 'dead' | 'routed' | 'adrift' | 'escaped';
  /** Null while he is out of sight or off the map. */
  readonly at: Square | null;
  /** Where an enemy who is out of sight was last seen or heard. */
  readonly lastSeenAt: Square | null;
  /** Null while he is out of sight. */
  readonly condition: {
    /** The share of his fighting worth that is left, from 0 to 1. */
    readonly strength: number;
    /** In squares a turn. */
    readonly velocity: Square;
    /** This and the rest are in words, as on his card. */
    readonly health: string;
    readonly morale: string;
    readonly weapon: string;
    readonly ammunition: string | null;
  } | null;
}

export interface Ground {
  readonly terrain: string;
  readonly gravity: boolean;
  readonly air: boolean;
  readonly light: boolean;
}

export interface Objective {
  readonly kind: string;
  readonly label: string;
  readonly squares: readonly Square[];
  /** The sides that can win by it. */
  readonly sides: readonly Side[];
  /** Each side's progress towards what is needed. */
  readonly progress: readonly [number, number];
  readonly needed: number;
}

/** A battle as one side knows it. */
export interface View {
  readonly round: number;
  readonly roundLimit: number;
  /** The soldiers' ids, in this round's order of play. */
  readonly order: readonly number[];
  /** Null while the soldier whose turn it is cannot be seen, and once the battle is over. */
  readonly turn: { readonly soldier: number; readonly actions: number } | null;
  /** Everyone on both sides. His id is his place. */
  readonly soldiers: readonly Soldier[];
  /** As `map[y][x]`. */
  readonly map: readonly (readonly Ground[])[];
  readonly objectives: readonly Objective[];
}

/** The exact odds of what a command may do to one soldier. */
export interface Prospect {
  readonly soldier: number;
  /** `later` waits on a held angle or a cone being set off, or on his next turn. */
  readonly when: 'now' | 'later';
  readonly odds: Odds;
}

/** What a command will do, as far as its side can know. */
export interface Forecast {
  readonly ok: true;
  readonly title: string;
  /** Rolls that must be passed first. The rest supposes that they are. */
  readonly checks: readonly { readonly text: string; readonly chance: number }[];
  readonly prospects: readonly Prospect[];
  /** Where it leaves the soldier, recoil included. Null if it takes him off the map. */
  readonly endsAt: Square | null;
}

/** One step of a roll. */
export interface Step {
  /** The rule's number in the rulebook, such as H7. */
  readonly rule: string;
  readonly dice: readonly { readonly sides: number; readonly face: number }[];
  readonly text: string;
}

export interface LogLine {
  readonly text: string;
  readonly steps: readonly Step[];
}

export interface Executed {
  readonly ok: true;
  /** What the side that gave the command saw come of it. */
  readonly log: readonly LogLine[];
}

export interface Result {
  /** Null for a draw. */
  readonly winner: Side | null;
  readonly reason: 'objective' | 'rout' | 'limit';
}

/** A battle in progress. Only `execute` changes it. */
export interface Battle {
  /** The scenario's id. */
  readonly scenario: string;
  readonly ruleset: string;
  readonly seed: number;
  /** The names of the two sides. */
  readonly sides: readonly [string, string];
  /** What was doubtful in a Tiled map. */
  readonly warnings: readonly string[];
  /** Null once the battle is over. */
  sideToPlay(): Side | null;
  /** Null until the battle is over. */
  result(): Result | null;
  /** What a side knows. Null is a spectator, who sees everything. */
  view(side: Side | null): View;
  /** All that a side has witnessed. Null is a spectator. */
  log(side: Side | null): LogLine[];
  /** The legal commands. An action that may be aimed at any square lists the useful ones. */
  commands(): Command[];
  forecast(command: Command): Forecast | Refusal;
  execute(command: Command): Executed | Refusal;
  /** The command that an AI player would give now, knowing only what the side to play knows. */
  ask(player: string): Command;
  /** The text of a save, which the game can open too. */
  save(): string;
}

/** A rule's inputs, by name. */
export type Inputs = Readonly<Record<string, string | number | boolean | undefined>>;

/** Each possible outcome's chance. They total 1. */
export type Odds = Readonly<Record<string, number>>;

/** Where a roll's faces come from: a seed, or real dice in the order that they fell. */
export type Chance =
  | { readonly seed?: number; readonly dice?: never }
  | { readonly dice: readonly number[]; readonly seed?: never };

export interface Roll {
  readonly outcome: string | number;
  readonly steps: readonly Step[];
  /** Those of the given dice that were not needed. */
  readonly unused: readonly number[];
}

/** The ids that the library takes. */
export interface Listing {
  readonly scenarios: readonly {
    readonly id: string;
    readonly name: string;
    readonly rulesets: readonly string[];
    readonly zeroG: boolean;
  }[];
  readonly rulesets: readonly string[];
  readonly players: readonly string[];
  readonly rules: readonly string[];
}
