import { offerOf, travelDays } from './contracts.ts';
import { fillBerths, findRecruits } from './crew.ts';
import { inDays, lapsingBy, passDays } from './days.ts';
import { type Ledger, object, type Verdict } from './ledger.ts';
import { missionOf, portOf, stageOf } from './lookup.ts';
import type { Outcome } from './mission.ts';
import type { Campaign } from './state.ts';
import { TALE } from './tale/index.ts';

const RECRUITS_IN_PORT = 2;

/** Comes into port, where some contracts are on offer. */
export function putIn(ledger: Ledger, missions: readonly string[]): void {
  ledger.set({ attempts: [] });
  const offers = missions.map((id) => offerOf(ledger.now(), id));
  ledger.set({ stage: { name: 'port', offers, recruits: [] } });
  ledger.note(`The ${ledger.now().ship} lies at ${portOf(ledger.now())}.`);
  fillBerths(ledger);
  findRecruits(ledger, RECRUITS_IN_PORT);
}

/** Writes a contract into the story, and goes on to the next port or to the ending. */
export function closeChapter(ledger: Ledger, id: string, outcome: Outcome): void {
  const past = [...ledger.now().past, { mission: id, outcome, day: ledger.now().day }];
  const mission = missionOf(id);
  ledger.set({ past });
  if (outcome === 'lapsed') ledger.note(mission.reports.lapsed);
  const next = mission.next(past);
  if (next.length > 0) {
    putIn(ledger, next);
    return;
  }
  const ending = TALE.endings.find((each) => each.isReached(past));
  if (!ending) throw new Error(`No ending follows ${id}`);
  ledger.set({ stage: { name: 'ended', ending: ending.id }, attempts: [] });
}

/** Withdraws the contracts that can no longer be reached. The last to go is the one that lapses (A30). */
export function withdrawLapsed(ledger: Ledger): void {
  const stage = stageOf(ledger.now(), 'port');
  const lapsed = lapsingBy(ledger.now(), 0).toSorted((a, b) => a.deadline - b.deadline);
  for (const { mission } of lapsed)
    ledger.note(`The deadline of “${missionOf(mission).name}” can no longer be met.`, 'A30');
  const offers = stage.offers.filter((offer) => !lapsed.includes(offer));
  const last = lapsed.at(-1);
  if (offers.length > 0) ledger.set({ stage: { ...stage, offers } });
  else if (last) closeChapter(ledger, last.mission, 'lapsed');
}

export function accept(campaign: Campaign, id: string): Verdict {
  if (!stageOf(campaign, 'port').offers.some(({ mission }) => mission === id))
    return object('That contract is not on offer.');
  const mission = missionOf(id);
  const days = travelDays(campaign, mission);
  return (ledger) => {
    ledger.note(`The crew takes “${mission.name}”, and sets out on a voyage of ${inDays(days)}.`);
    ledger.set({ stage: { name: 'station', mission: id, flight: null } });
    passDays(ledger, days);
  };
}
