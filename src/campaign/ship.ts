import { stepped } from './edges.ts';
import type { Care } from './health/health.ts';
import { type Ledger, object, type Verdict, whyUnaffordable } from './ledger.ts';
import { BAYS, type Bay, type Campaign, DRIVES, type Drive } from './state.ts';

interface BayFit {
  readonly name: string;
  readonly price: number;
  readonly care: Care;
}

export const BAY_FITS: Readonly<Record<Bay, BayFit>> = {
  locker: { name: 'First-aid locker', price: 0, care: 'none' },
  cabin: { name: 'Sick cabin', price: 1000, care: 'field' },
  sickbay: { name: 'Sickbay', price: 3500, care: 'sickbay' },
};

/** The days that each adds to a voyage. */
export const DRIVE_DELAYS: Readonly<Record<Drive, number>> = { sound: 0, worn: 1, failing: 3 };

/** What the yard asks for each step of wear. */
const YARD_FEE = 600;

export function nextBay({ bay }: Campaign): Bay | undefined {
  return BAYS[BAYS.indexOf(bay) + 1];
}

export function overhaulPrice({ drive }: Campaign): number {
  return YARD_FEE * DRIVES.indexOf(drive);
}

/** Wears the drive by so many steps or, below zero, mends it. */
export function wearDrive(ledger: Ledger, steps: number): void {
  const { drive: was } = ledger.now();
  const drive = stepped(DRIVES, was, steps);
  if (drive === was) return;
  ledger.set({ drive });
  ledger.note(`The drive is now ${drive}.`, 'A30');
}

export function refit(campaign: Campaign): Verdict {
  const bay = nextBay(campaign);
  if (!bay) return object('The ship has room for nothing better.');
  const { name, price } = BAY_FITS[bay];
  return (
    whyUnaffordable(campaign, price) ??
    ((ledger) => {
      ledger.set({ bay });
      ledger.book(-price, `The yard fits a ${name.toLowerCase()}.`, 'U16');
    })
  );
}

export function overhaul(campaign: Campaign): Verdict {
  if (campaign.drive === 'sound') return object('The drive is sound.');
  const price = overhaulPrice(campaign);
  return (
    whyUnaffordable(campaign, price) ??
    ((ledger) => {
      ledger.book(-price, 'The yard overhauls the drive.');
      wearDrive(ledger, -DRIVES.length);
    })
  );
}
