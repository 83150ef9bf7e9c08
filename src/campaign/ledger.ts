import { type Faces, resumedFaces } from '../dice/generator.ts';
import { dollars } from '../words/amounts.ts';
import type { Hand } from './hand.ts';
import { type Scribe, scribeFor, type Undated } from './journal.ts';
import type { Objection } from './order.ts';
import type { Campaign } from './state.ts';

/** A campaign while something is being done to it. */
export interface Ledger extends Scribe {
  now(): Campaign;
  set(fields: Partial<Campaign>): void;
  revise(hand: Hand): void;
  /** Takes money in or, below zero, pays it out, into debt if need be. */
  book(money: number, text: string, rule?: string): void;
  /** Chances that are no rule's roll, such as who is looking for work. */
  readonly lots: Faces;
}

export type Deed = (ledger: Ledger) => void;

/** An order that has been checked: what it will do, or why it cannot be done. */
export type Verdict = Deed | Objection;

export function object(objection: string): Objection {
  return { objection };
}

export function whyUnaffordable({ money }: Campaign, price: number): Objection | null {
  if (price === 0 || price <= money) return null;
  return object(
    `It costs ${dollars(price)}, and the crew ${money < 0 ? 'owes' : 'has'} ${dollars(Math.abs(money))}.`,
  );
}

/** The campaign after a deed. A script stands in for the dice of its rules. */
export function after(campaign: Campaign, deed: Deed, script?: Faces): Campaign {
  const lots = resumedFaces(campaign.dice);
  let state = campaign;
  const set = (fields: Partial<Campaign>): void => {
    state = { ...state, ...fields };
  };
  const write = (entry: Undated): void =>
    set({ journal: [...state.journal, { day: state.day, ...entry }] });
  deed({
    ...scribeFor(script ?? lots, write),
    lots,
    set,
    now: () => state,
    revise: (hand) => set({ crew: state.crew.map((each) => (each.id === hand.id ? hand : each)) }),
    book(money, text, rule) {
      if (money === 0) return;
      set({ money: state.money + money });
      write({ text, money, ...(rule && { rule }) });
    },
  });
  return { ...state, dice: lots.state() };
}

/** Short enough to read out to a friend. */
export function drawSeed({ lots }: Ledger): number {
  return lots(1_000_000);
}
