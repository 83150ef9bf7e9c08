import { BOTH_SIDES, otherSide, type PerSide, type Side, withSide } from '../../battle/state.ts';
import { seededFaces } from '../../dice/generator.ts';
import { FileError } from '../../files/error.ts';
import { hasVacuum } from '../../scenario/deploy.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { buySquad } from '../../squad/buy.ts';
import { fielded } from '../../squad/field.ts';
import { fieldingNotes } from '../../squad/fielding-notes.ts';
import { priceOf, type Squad } from '../../squad/squad.ts';
import { dollars } from '../../words/amounts.ts';
import { freshSeed } from '../skirmish.ts';

/** Where a side's soldiers come from. With no budget, the AI spends what the other side costs. */
export type Source =
  | { readonly kind: 'own' }
  | { readonly kind: 'built'; readonly squad: Squad }
  | { readonly kind: 'bought'; readonly budget: number | null; readonly seed: number };

export type Lineup = PerSide<Source>;

export const OWN: Source = { kind: 'own' };

export function boughtAfresh(budget: number | null = null): Source {
  return { kind: 'bought', budget, seed: freshSeed() };
}

interface Entry {
  /** Null for the scenario's own soldiers, and where there is a refusal. */
  readonly squad: Squad | null;
  /** What the AI was given to spend. */
  readonly budget?: number | undefined;
  readonly refusal?: string;
}

export interface Muster {
  /** With every squad that could be fielded. */
  readonly scenario: Scenario;
  readonly entries: PerSide<Entry>;
}

function budgetFor(scenario: Scenario, side: Side, source: Source): number | undefined {
  if (source.kind !== 'bought') return undefined;
  return source.budget ?? priceOf(scenario.sides[otherSide(side)]);
}

function squadFor(scenario: Scenario, side: Side, source: Source, budget = 0): Squad | null {
  if (source.kind !== 'bought') return source.kind === 'built' ? source.squad : null;
  const enemies = scenario.sides[otherSide(side)].soldiers;
  return buySquad(budget, seededFaces(source.seed, side), {
    airtight: hasVacuum(scenario),
    taken: enemies.map(({ name }) => name),
    // Soldiers cost no money, so an equal price is a fair fight only between equal numbers.
    ...(source.budget === null && { soldiers: enemies.length }),
  });
}

/** Fields both sides. One that is to match the other's price waits until that is known. */
export function mustered(base: Scenario, lineup: Lineup): Muster {
  const waits = (side: Side): number =>
    Number(lineup[side].kind === 'bought' && lineup[side].budget === null);
  let scenario = base;
  let entries: PerSide<Entry> = [{ squad: null }, { squad: null }];
  for (const side of BOTH_SIDES.toSorted((a, b) => waits(a) - waits(b))) {
    const budget = budgetFor(scenario, side, lineup[side]);
    try {
      const squad = squadFor(scenario, side, lineup[side], budget);
      if (squad) scenario = fielded(scenario, side, squad);
      entries = withSide(entries, side, { squad, budget });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      entries = withSide(entries, side, { squad: null, budget, refusal: error.message });
    }
  }
  if (scenario !== base) ORIGINS.set(scenario, { base, lineup });
  return { scenario, entries };
}

interface Origin {
  readonly base: Scenario;
  readonly lineup: Lineup;
}

const ORIGINS = new WeakMap<Scenario, Origin>();

/** How a scenario was set up. In one from a link or a save, the soldiers have become its own. */
export function originOf(scenario: Scenario): Origin {
  return ORIGINS.get(scenario) ?? { base: scenario, lineup: [OWN, OWN] };
}

/** Prices that differ by less than this share of the greater are even. */
const EVEN_ENOUGH = 0.1;

/** What a player should know of a side's squad, against the side that it will really face. */
export function notesOn(base: Scenario, { scenario, entries }: Muster, side: Side): string[] {
  const { squad } = entries[side];
  if (!squad) return [];
  const enemy = entries[otherSide(side)].squad;
  const notes = fieldingNotes(enemy ? fielded(base, otherSide(side), enemy) : base, side, squad);
  const [ours, theirs] = [priceOf(scenario.sides[side]), priceOf(scenario.sides[otherSide(side)])];
  return Math.abs(ours - theirs) > EVEN_ENOUGH * Math.max(ours, theirs)
    ? [
        ...notes,
        `Prices are uneven: ${dollars(ours)} on this side, and ${dollars(theirs)} on the other.`,
      ]
    : notes;
}
