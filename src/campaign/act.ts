import type { Faces } from '../dice/generator.ts';
import { fly } from './approach.ts';
import { board } from './boarding.ts';
import { buryDead, dismiss, fillBerths, hire } from './crew.ts';
import { careAboard, rest } from './days.ts';
import { depart } from './debrief.ts';
import { aboard, whyAbsent } from './duty.ts';
import { advance, advancesFor } from './experience.ts';
import type { Hand, HandId } from './hand.ts';
import { isDead } from './health/health.ts';
import { type Treatment, treat, treatmentsFor } from './health/treatments.ts';
import { after, type Ledger, object, type Verdict } from './ledger.ts';
import { rulesetOf, stageOf } from './lookup.ts';
import { isObjection, type Objection, type Order, type OrderOf } from './order.ts';
import { accept, closeChapter, withdrawLapsed } from './port.ts';
import { overhaul, refit } from './ship.ts';
import { outfit, sell, shedOverload } from './shop.ts';
import type { Campaign, Stage } from './state.ts';
import { attempt } from './tasks/index.ts';

const BETWEEN_FIGHTS: readonly Stage['name'][] = ['port', 'station', 'debrief'];

const STAGES: Readonly<Record<Order['type'], readonly Stage['name'][]>> = {
  task: BETWEEN_FIGHTS,
  treat: BETWEEN_FIGHTS,
  advance: BETWEEN_FIGHTS,
  outfit: ['port', 'station'],
  rest: ['port'],
  sell: ['port'],
  hire: ['port'],
  dismiss: ['port'],
  refit: ['port'],
  overhaul: ['port'],
  accept: ['port'],
  fly: ['station'],
  board: ['station'],
  abandon: ['station'],
  depart: ['debrief'],
};

const WRONG_STAGE: Readonly<Record<Stage['name'], string>> = {
  port: 'The ship is in port.',
  station: 'That must wait for port.',
  debrief: 'That must wait for port.',
  approach: 'The approach is under way.',
  boarding: 'The boarding is under way.',
  ended: 'The campaign is over.',
};

/** What those aboard could do for him now. */
export function treatmentsOffered(campaign: Campaign, patient: Hand): Treatment[] {
  return treatmentsFor(patient, aboard(campaign), careAboard(campaign));
}

function tend(campaign: Campaign, patient: Hand, id: OrderOf<'treat'>['treatment']): Verdict {
  const treatment = treatmentsOffered(campaign, patient).find((each) => each.id === id);
  if (!treatment) return object(`Nobody aboard can do that for ${patient.character.name}.`);
  return (ledger) => ledger.revise(treat(patient, treatment, ledger));
}

function train(campaign: Campaign, hand: Hand, ability: OrderOf<'advance'>['ability']): Verdict {
  const ruleset = rulesetOf(campaign);
  const step = advancesFor(hand, ruleset).find((each) => each.ability === ability);
  if (!step || step.whyNot) return object(step?.whyNot ?? 'That cannot be raised.');
  return (ledger) => ledger.revise(advance(hand, ability, ruleset, ledger));
}

function verdictOn(campaign: Campaign, order: Order): Verdict {
  const { name } = campaign.stage;
  if (!STAGES[order.type].includes(name)) return object(WRONG_STAGE[name]);
  const about = (id: HandId, judge: (hand: Hand) => Verdict): Verdict => {
    const hand = campaign.crew.find((each) => each.id === id);
    if (!hand) return object('Nobody of that number is in the crew.');
    const reason = whyAbsent(campaign, hand);
    if (reason) return object(reason);
    return isDead(hand) && order.type !== 'treat'
      ? object(`${hand.character.name} is dead.`)
      : judge(hand);
  };
  switch (order.type) {
    case 'task':
      return about(order.hand, (hand) => attempt(campaign, order.task, hand));
    case 'treat':
      return about(order.patient, (hand) => tend(campaign, hand, order.treatment));
    case 'advance':
      return about(order.hand, (hand) => train(campaign, hand, order.ability));
    case 'outfit':
      return about(order.hand, (hand) => outfit(campaign, hand, order.gear));
    case 'dismiss':
      return about(order.hand, (hand) => dismiss(campaign, hand));
    case 'rest':
      return rest(campaign, order.days, order.inHospital);
    case 'sell':
      return sell(campaign, order.item);
    case 'hire':
      return hire(campaign, order.recruit);
    case 'refit':
      return refit(campaign);
    case 'overhaul':
      return overhaul(campaign);
    case 'accept':
      return accept(campaign, order.mission);
    case 'fly':
      return fly(campaign, order.isAutomatic);
    case 'board':
      return board(campaign, order.party);
    case 'abandon':
      return (ledger) => closeChapter(ledger, stageOf(campaign, 'station').mission, 'lapsed');
    case 'depart':
      return depart(campaign);
  }
}

/** What follows from any order. Only at a debrief do the dead wait, since they may be revived. */
function settle(ledger: Ledger): void {
  const { name } = ledger.now().stage;
  if (name !== 'debrief') buryDead(ledger);
  for (const hand of ledger.now().crew) shedOverload(ledger, hand);
  if (name !== 'port') return;
  fillBerths(ledger);
  withdrawLapsed(ledger);
}

/** Why an order would be turned down, or null. It rolls nothing. */
export function whyNot(campaign: Campaign, order: Order): string | null {
  const verdict = verdictOn(campaign, order);
  return isObjection(verdict) ? verdict.objection : null;
}

/** Carries out an order, or says why not. A script stands in for the dice. */
export function act(campaign: Campaign, order: Order, script?: Faces): Campaign | Objection {
  const verdict = verdictOn(campaign, order);
  if (isObjection(verdict)) return verdict;
  const deed = (ledger: Ledger): void => {
    verdict(ledger);
    settle(ledger);
  };
  return after(campaign, deed, script);
}
