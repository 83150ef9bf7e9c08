import type { Conditions } from '../grid/board.ts';
import type { Square } from '../grid/square.ts';
import type { WrittenScenario, WrittenSide, WrittenSoldier } from '../scenario/schema.ts';
import type { Encounter } from '../space/encounter.ts';
import type { SpaceGame } from '../space/game.ts';

/** A contract lapses when its deadline passes, or the crew gives it up. */
export const OUTCOMES = ['won', 'lost', 'lapsed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A contract that is over. */
interface Chapter {
  readonly mission: string;
  readonly outcome: Outcome;
  readonly day: number;
}

/** The story so far, oldest first. */
export type Past = readonly Chapter[];

/** From the worst to the best. */
export const DOORS = ['worst', 'usual', 'best'] as const;
export type Door = (typeof DOORS)[number];

/** A way in. */
export interface Ingress {
  /** As in "the aft lock". */
  readonly name: string;
  /** One for each of the largest party, in the order that they are filled. */
  readonly squares: readonly Square[];
}

/** What an approach leaves the boarders. Its conditions hold for the whole map, zones aside. */
interface Aftermath extends Partial<Conditions> {
  readonly text: string;
}

/** A fight in space before the boarding. A win betters the door by one, and a loss worsens it. */
export interface Approach {
  readonly game: SpaceGame;
  /** The first side is the crew's, whose own levels replace those of its craft. */
  readonly encounter: Encounter;
  readonly briefing: string;
  readonly won: Aftermath;
  readonly drawn: Aftermath;
  readonly lost: Aftermath;
}

export type Ground = Omit<
  WrittenScenario,
  'format' | 'version' | 'id' | 'name' | 'summary' | 'briefing' | 'rulesets' | 'sides'
>;

/** A contract, and the battle that it comes to. The crew is always the first side. */
export interface Mission {
  readonly id: string;
  readonly name: string;
  readonly client: string;
  /** The port where it is offered. */
  readonly port: string;
  readonly place: string;
  /** One sentence, for choosing between contracts. */
  readonly summary: string;
  briefing(past: Past): readonly string[];
  /** How each outcome is told. */
  readonly reports: Readonly<Record<Outcome, string>>;
  /** The days that a sound drive takes to get there. */
  readonly travel: number;
  /** The days from its offer to its deadline. */
  readonly term: number;
  readonly pay: number;
  /** What a win finds there, besides the enemy's gear. */
  readonly cargo: { readonly name: string; readonly worth: number };
  readonly approach?: Approach;
  /** The most hands that can board. */
  readonly party: number;
  readonly orders: string;
  readonly ground: Ground;
  readonly doors: Readonly<Record<Door, Ingress>>;
  /** Those who fight beside the crew, or are to be brought out. */
  allies?(past: Past): readonly WrittenSoldier[];
  /** Its last soldier is the one who can be drawn off. Everyone in it who needs one gets a suit. */
  enemy(past: Past): WrittenSide;
  /** Who else is there when the enemy has had warning, in the order that they come. */
  readonly reserves: readonly [WrittenSoldier, WrittenSoldier];
  /** The contracts that are offered once it is over, which `past` includes. None ends the story. */
  next(past: Past): readonly string[];
}

export interface Ending {
  readonly id: string;
  readonly name: string;
  readonly isVictory: boolean;
  /** The first ending of which this is true is the one told. */
  isReached(past: Past): boolean;
  text(past: Past): readonly string[];
}

/** All that the campaign tells. */
export interface Tale {
  readonly name: string;
  /** The ship's name, until the player gives her another. */
  readonly ship: string;
  readonly prologue: readonly string[];
  /** The contracts that are offered on the first day. */
  readonly first: readonly string[];
  readonly missions: readonly Mission[];
  readonly endings: readonly Ending[];
}

export function outcomeOf(past: Past, mission: string): Outcome | undefined {
  return past.find((chapter) => chapter.mission === mission)?.outcome;
}

export function hasWon(past: Past, mission: string): boolean {
  return outcomeOf(past, mission) === 'won';
}
