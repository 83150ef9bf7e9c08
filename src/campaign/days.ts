import { sumOf } from '../numbers/sum.ts';
import { counted } from '../words/amounts.ts';
import { slackOf } from './contracts.ts';
import { buryDead } from './crew.ts';
import { type Care, isHurt } from './health/health.ts';
import { daysToHeal, passDay } from './health/recovery.ts';
import { type Ledger, object, type Verdict, whyUnaffordable } from './ledger.ts';
import { BAY_FITS } from './ship.ts';
import type { Campaign, Offer } from './state.ts';

/** A day's air, water and wages, for the ship and again for each hand (A30). */
export const KEEP = 10;

/** For one patient, for one day. */
export const HOSPITAL_FEE = 60;

export const LONGEST_REST = 30;

export function upkeepOf({ crew }: Campaign): number {
  return KEEP * (1 + crew.length);
}

export function careAboard({ bay }: Campaign): Care {
  return BAY_FITS[bay].care;
}

export function inDays(days: number): string {
  return counted(days, 'day');
}

/** What the hospital wants to see before it admits anyone: it gives no credit. */
function depositFor({ crew }: Campaign, days: number): number {
  return sumOf(
    crew.filter(isHurt),
    (hand) => HOSPITAL_FEE * Math.min(days, daysToHeal(hand, 'hospital') ?? days),
  );
}

/** The most that a rest can cost. */
export function restCost(campaign: Campaign, days: number, inHospital: boolean): number {
  return days * upkeepOf(campaign) + (inHospital ? depositFor(campaign, days) : 0);
}

/** The contracts that could no longer be reached in time after so many days in port. */
export function lapsingBy(campaign: Campaign, days: number): Offer[] {
  const { stage } = campaign;
  return stage.name === 'port'
    ? stage.offers.filter((offer) => slackOf(campaign, offer) < days)
    : [];
}

/** Lets days go by: the wounded heal or die, and everyone's keep is paid. */
export function passDays(ledger: Ledger, days: number, care = careAboard(ledger.now())): void {
  let [keep, beds] = [0, 0];
  for (let passed = 0; passed < days; passed++) {
    const campaign = ledger.now();
    keep += upkeepOf(campaign);
    if (care === 'hospital') beds += campaign.crew.filter(isHurt).length;
    ledger.set({ day: campaign.day + 1 });
    for (const hand of campaign.crew) ledger.revise(passDay(hand, care, ledger));
    buryDead(ledger);
  }
  ledger.book(-keep, `Upkeep for ${inDays(days)}.`, 'A30');
  ledger.book(-beds * HOSPITAL_FEE, 'The hospital’s bill.', 'A30');
}

export function rest(campaign: Campaign, days: number, inHospital: boolean): Verdict {
  if (!Number.isInteger(days) || days < 1 || days > LONGEST_REST)
    return object(`A rest is from 1 to ${LONGEST_REST} whole days.`);
  if (!inHospital) return (ledger) => passDays(ledger, days);
  if (!campaign.crew.some(isHurt)) return object('Nobody needs a hospital.');
  return (
    whyUnaffordable(campaign, depositFor(campaign, days)) ??
    ((ledger) => passDays(ledger, days, 'hospital'))
  );
}
