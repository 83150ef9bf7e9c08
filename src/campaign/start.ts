import { seededFaces } from '../dice/generator.ts';
import { FileError } from '../files/error.ts';
import { squadFaults } from '../squad/faults.ts';
import { type RoleId, soldierIn } from '../squad/roles.ts';
import { priceOf, type Squad } from '../squad/squad.ts';
import { dollars } from '../words/amounts.ts';
import { LEAST_CREW, signOn } from './crew.ts';
import { after } from './ledger.ts';
import { putIn } from './port.ts';
import { CAMPAIGN_LIMITS, type Campaign, type Charter } from './state.ts';
import { TALE } from './tale/index.ts';

/** For the first crew's gear. What is not spent on it is the ship's account. */
export const CREW_BUDGET = 10_000;

/** More would leave no berth to hire for, and cost nothing. */
export const LARGEST_FIRST_CREW = 5;

const USUAL_CREW: readonly (readonly [RoleId, string])[] = [
  ['rifleman', 'Adeyemi'],
  ['gunner', 'Holm'],
  ['medic', 'Takeda'],
  ['technician', 'Marchetti'],
  ['pilot', 'Sandoval'],
];

export function usualCrew(): Squad {
  const soldiers = USUAL_CREW.map(([role, name], place) => ({
    ...soldierIn(role, name),
    hero: place === 0,
  }));
  return { name: 'The usual crew', budget: CREW_BUDGET, soldiers };
}

/** Why a squad cannot be the first crew, or null. */
export function whyNotCrew(squad: Squad): string | null {
  const { length } = squad.soldiers;
  const [fault] = squadFaults(squad);
  if (fault) return fault.text;
  if (length < LEAST_CREW || length > LARGEST_FIRST_CREW)
    return `A first crew is ${LEAST_CREW} or ${LARGEST_FIRST_CREW} soldiers, and this squad has ${length}.`;
  return priceOf(squad) > CREW_BUDGET
    ? `A first crew’s gear may cost ${dollars(CREW_BUDGET)}, and this squad’s costs ${dollars(priceOf(squad))}.`
    : null;
}

/** The first day. Throws a `FileError` if the squad or the ship's name will not do. */
export function startCampaign(charter: Charter, squad: Squad): Campaign {
  const reason = whyNotCrew(squad);
  if (reason) throw new FileError(reason);
  const ship = charter.ship.trim() || TALE.ship;
  if (ship.length > CAMPAIGN_LIMITS.ship)
    throw new FileError(`A ship’s name has at most ${CAMPAIGN_LIMITS.ship} letters.`);
  const { ruleset, opponent, isSingleSave, seed } = charter;
  const laidUp: Campaign = {
    ship,
    ruleset,
    opponent,
    isSingleSave,
    seed,
    dice: seededFaces(seed).state(),
    day: 1,
    money: CREW_BUDGET - priceOf(squad),
    bay: 'locker',
    drive: 'worn',
    stores: {},
    crew: [],
    signed: 0,
    fallen: [],
    past: [],
    stage: { name: 'port', offers: [], recruits: [] },
    attempts: [],
    journal: [],
  };
  return after(laidUp, (ledger) => {
    for (const soldier of squad.soldiers) signOn(ledger, soldier);
    putIn(ledger, TALE.first);
  });
}
