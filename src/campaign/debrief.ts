import type { BattleEvent } from '../battle/events.ts';
import { type Soldier, soldierOf } from '../battle/state.ts';
import { tallyOf } from '../battle/tally.ts';
import type { View } from '../battle/view.ts';
import { sumOf } from '../numbers/sum.ts';
import { loadOf } from '../roster/load.ts';
import { payOf } from './contracts.ts';
import { buryDead } from './crew.ts';
import { afterGame } from './experience.ts';
import type { Hand } from './hand.ts';
import { afterWounds } from './health/casualty.ts';
import { isDead, killed } from './health/health.ts';
import { after, type Deed, type Ledger } from './ledger.ts';
import { handOf, missionOf, rulesetOf, stageOf } from './lookup.ts';
import { closeChapter } from './port.ts';
import { wearDrive } from './ship.ts';
import { shedOverload } from './shop.ts';
import type { Campaign } from './state.ts';
import { itemsNamed, itemsOf, listItems, restocked } from './stores.ts';

/** The pieces of the enemy's gear that a crew carries off with no special effort (A30). */
const USUAL_HAUL = 2;

/** What the victors ask for each living hand who was left lying (A30). */
const RANSOM = 300;

/** Less than this is not worth carrying. */
const LEAST_SALVAGE = 100;

/** Carries off so many more pieces of the enemy's gear, dearest first. */
export function haul(ledger: Ledger, pieces: number): void {
  const stage = stageOf(ledger.now(), 'debrief');
  const taken = itemsNamed(stage.wreckage.slice(0, pieces));
  if (taken.length === 0) return;
  ledger.set({
    stores: restocked(ledger.now().stores, taken, 1),
    stage: { ...stage, wreckage: stage.wreckage.slice(pieces) },
  });
  ledger.note(`Salvaged for the stores: ${listItems(taken)}.`, 'A30');
}

/** The guns and kit of the enemy's fallen. What they wore is full of holes. */
function wreckageIn({ soldiers }: View): string[] {
  return soldiers
    .filter(({ side, status }) => side === 1 && (status === 'down' || status === 'dead'))
    .flatMap(({ character }) => itemsOf({ ...character, armour: 'none', grenades: 0 }))
    .filter(({ price }) => price >= LEAST_SALVAGE)
    .sort((a, b) => b.price - a.price)
    .map(({ key }) => key);
}

function costOfAmmunition(campaign: Campaign, soldier: Soldier): number {
  const { character } = soldier;
  const left = { ...character, ...rulesetOf(campaign).gearLeft(soldier) };
  return Math.max(0, loadOf(character).price - loadOf(left).price);
}

function settleAccounts(ledger: Ledger, lying: readonly Hand[]): void {
  const { mission: id, outcome, spent } = stageOf(ledger.now(), 'debrief');
  const mission = missionOf(id);
  if (outcome === 'won') {
    ledger.book(payOf(ledger.now(), mission), 'The contract is paid.', 'A30');
    ledger.book(mission.cargo.worth, `Salvage sold: ${mission.cargo.name}.`, 'A30');
    haul(ledger, USUAL_HAUL);
  } else {
    for (const { character } of lying)
      ledger.book(-RANSOM, `${character.name} is bought back.`, 'A30');
    wearDrive(ledger, 1);
  }
  ledger.book(-spent, 'Ammunition and grenades are made up.', 'H3');
}

/** Takes the crew out of a finished battle, given the spectator's view of it and its true events. */
export function afterBoarding(
  campaign: Campaign,
  view: View,
  events: readonly BattleEvent[],
): Campaign {
  const { mission, party } = stageOf(campaign, 'boarding');
  const ruleset = rulesetOf(campaign);
  const outcome = view.result?.winner === 0 ? 'won' : 'lost';
  const boarders = party.map((id, place) => ({ id, soldier: soldierOf(view, place) }));
  return after(campaign, (ledger) => {
    ledger.note(missionOf(mission).reports[outcome]);
    for (const { id, soldier } of boarders) {
      const { service, ...rest } = handOf(ledger.now(), id);
      const wounds = service.wounds + tallyOf(events, soldier.id).wounds;
      const served = { ...rest, service: { ...service, wounds, missions: service.missions + 1 } };
      const hurt = afterWounds(served, soldier, ruleset, ledger, events);
      ledger.revise(afterGame(hurt, { ruleset, soldier, view, events }, ledger));
      shedOverload(ledger, handOf(ledger.now(), id));
    }
    const left = (status: Soldier['status']): Hand[] =>
      boarders
        .filter(({ soldier }) => outcome === 'lost' && soldier.status === status)
        .map(({ id }) => handOf(ledger.now(), id))
        .filter((hand) => !isDead(hand));
    ledger.set({
      stage: {
        name: 'debrief',
        mission,
        outcome,
        party,
        adrift: left('adrift').map(({ id }) => id),
        wreckage: outcome === 'won' ? wreckageIn(view) : [],
        spent: sumOf(boarders, ({ soldier }) => costOfAmmunition(campaign, soldier)),
      },
    });
    settleAccounts(ledger, left('down'));
  });
}

/** Whoever is still adrift is lost. The dead leave their gear only if the field was won. */
export function depart(campaign: Campaign): Deed {
  const { mission, outcome, adrift } = stageOf(campaign, 'debrief');
  return (ledger) => {
    for (const id of adrift)
      ledger.revise(killed(handOf(campaign, id), 'drifted out of reach, and was never found'));
    buryDead(ledger, outcome === 'won');
    closeChapter(ledger, mission, outcome);
  };
}
