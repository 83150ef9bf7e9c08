import type { Character } from '../roster/character.ts';
import type { TaskResult } from '../rulesets/quality/rules/task.ts';
import type { Hand, HandId } from './hand.ts';
import type { Entry } from './journal.ts';
import type { Outcome, Past } from './mission.ts';

/** What stands in place of a scenario's id, in a link or on the command line. */
export const CAMPAIGN = 'campaign';

export const TASK_IDS = [
  'haggle',
  'negotiate',
  'gamble',
  'ask-around',
  'repair',
  'burn',
  'plot',
  'scan',
  'decoy',
  'intrude',
  'blackout',
  'tune',
  'search',
  'haul',
  'assay',
  'reload',
] as const;
export type TaskId = (typeof TASK_IDS)[number];

/** A task that has been tried on this contract. Each is tried once. */
export interface Attempt {
  readonly task: TaskId;
  readonly hand: HandId;
  readonly result: TaskResult;
}

export interface Offer {
  readonly mission: string;
  /** The last day on which the crew may reach its target. */
  readonly deadline: number;
}

export const FLIGHTS = ['won', 'drawn', 'lost'] as const;
/** How an approach went. */
export type Flight = (typeof FLIGHTS)[number];

/** What the ship has for her wounded, from the poorest. */
export const BAYS = ['locker', 'cabin', 'sickbay'] as const;
export type Bay = (typeof BAYS)[number];

/** From the soundest. Each step adds to every voyage. */
export const DRIVES = ['sound', 'worn', 'failing'] as const;
export type Drive = (typeof DRIVES)[number];

/** Where the crew is in the round of a contract, which runs in this order. */
export type Stage =
  | {
      readonly name: 'port';
      readonly offers: readonly Offer[];
      readonly recruits: readonly Character[];
    }
  /** Standing off the target. `flight` is null until any approach has been flown. */
  | { readonly name: 'station'; readonly mission: string; readonly flight: Flight | null }
  | { readonly name: 'approach'; readonly mission: string; readonly seed: number }
  | {
      readonly name: 'boarding';
      readonly mission: string;
      readonly flight: Flight | null;
      /** In the order of their ids in the battle. */
      readonly party: readonly HandId[];
      readonly seed: number;
    }
  /** The dead are still among the crew, and may yet be revived. */
  | {
      readonly name: 'debrief';
      readonly mission: string;
      readonly outcome: Exclude<Outcome, 'lapsed'>;
      readonly party: readonly HandId[];
      /** Left floating by a defeat, and lost unless a search finds them (B19). */
      readonly adrift: readonly HandId[];
      /** The enemy's gear that is still aboard his ship, best first. */
      readonly wreckage: readonly string[];
      /** What the ammunition that was spent has cost. */
      readonly spent: number;
    }
  | { readonly name: 'ended'; readonly ending: string };

export type StageOf<Name extends Stage['name']> = Extract<Stage, { name: Name }>;

/** One of the dead, as he is remembered. */
interface Memorial {
  readonly hand: Hand;
  readonly day: number;
  /** The last contract that the crew had fought. */
  readonly mission: string;
  /** The rest of a sentence that begins with his name. */
  readonly fate: string;
}

/** How many the ship holds of each item, by its key. */
export type Stores = Readonly<Record<string, number>>;

/** What is chosen at the start, and never changes. */
export interface Charter {
  readonly ship: string;
  readonly ruleset: string;
  /** The id of the AI player who leads every enemy. */
  readonly opponent: string;
  readonly isSingleSave: boolean;
  readonly seed: number;
}

/** A whole campaign, as plain data. */
export interface Campaign extends Charter {
  /** The generator's state, so that loading again gives the same roll. */
  readonly dice: readonly number[];
  readonly day: number;
  /** Below zero it is a debt, and nothing can be bought. */
  readonly money: number;
  readonly bay: Bay;
  readonly drive: Drive;
  readonly stores: Stores;
  readonly crew: readonly Hand[];
  /** How many have ever signed on, which is the next one's id. */
  readonly signed: number;
  readonly fallen: readonly Memorial[];
  readonly past: Past;
  readonly stage: Stage;
  readonly attempts: readonly Attempt[];
  readonly journal: readonly Entry[];
}

export const CAMPAIGN_LIMITS = { crew: 8, ship: 40 };
