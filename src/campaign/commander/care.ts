import { treatmentsOffered } from '../act.ts';
import { travelDays } from '../contracts.ts';
import { careAboard } from '../days.ts';
import type { Hand } from '../hand.ts';
import { daysToHeal, HOSPITAL_SURGERY } from '../health/recovery.ts';
import { chanceOf } from '../health/treatments.ts';
import type { Order } from '../order.ts';
import { comatose } from '../peril.ts';
import type { Campaign } from '../state.ts';
import { chosenMission, daysInHand } from './course.ts';

/** He rests a day at a time, since each may change what is best. */
function dayOfRest(inHospital: boolean): Order {
  return { type: 'rest', days: 1, inHospital };
}

function surgeryOn({ id }: Hand): Order {
  return { type: 'treat', patient: id, treatment: 'surgery' };
}

/** The treatments that risk nothing. Surgery waits for port, where there may be a better surgeon. */
export function* nursing({ crew }: Campaign): Generator<Order> {
  for (const treatment of ['revive', 'first-aid'] as const)
    for (const { id } of crew) yield { type: 'treat', patient: id, treatment };
}

/** A coma ends only in surgery or death, so it goes to the better surgeon that time and money allow. */
export function* wakingInPort(campaign: Campaign): Generator<Order> {
  for (const patient of comatose(campaign)) {
    const own = treatmentsOffered(campaign, patient).find(({ id }) => id === 'surgery');
    const isHospitalBetter = chanceOf(HOSPITAL_SURGERY) > (own?.chance ?? 0);
    if (isHospitalBetter && daysInHand(campaign) > 0) yield dayOfRest(true);
    yield surgeryOn(patient);
  }
}

export function wakingOnStation(campaign: Campaign): Order[] {
  return comatose(campaign).map(surgeryOn);
}

/** Stays until the voyage will finish the healing, and pays for beds only if the ship is too slow. */
export function* resting(campaign: Campaign): Generator<Order> {
  const care = careAboard(campaign);
  const slowest = Math.max(...campaign.crew.map((hand) => daysToHeal(hand, care) ?? 0));
  const needed = slowest - travelDays(campaign, chosenMission(campaign));
  const spare = daysInHand(campaign);
  if (needed <= 0 || spare <= 0) return;
  if (needed > spare) yield dayOfRest(true);
  yield dayOfRest(false);
}
