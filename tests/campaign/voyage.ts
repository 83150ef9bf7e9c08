import { expect } from 'vitest';
import { act } from '../../src/campaign/act.ts';
import { battleOf, usualParty } from '../../src/campaign/boarding.ts';
import { afterBoarding } from '../../src/campaign/debrief.ts';
import { startCampaign, usualCrew } from '../../src/campaign/start.ts';
import { TALE } from '../../src/campaign/tale/index.ts';
import { TASKS, taskInput } from '../../src/campaign/tasks/index.ts';
import { scriptedFaces } from '../../src/dice/generator.ts';
import { startMatch } from '../../src/match/match.ts';
import { qualityOf } from '../../src/roster/character.ts';

export const FIRST = TALE.missions.find(({ id }) => id === TALE.first[0]);

export function inPort(fields = {}) {
  const charter = { ship: 'Tern', ruleset: 'fused', opponent: 'normal', isSingleSave: false };
  return { ...startCampaign({ ...charter, seed: 1 }, usualCrew()), money: 5000, ...fields };
}

export function onStation(mission = FIRST, fields = {}, flight = null) {
  return inPort({ stage: { name: 'station', mission: mission.id, flight }, ...fields });
}

/** Carries out orders that must all be accepted. */
export function ordered(campaign, ...orders) {
  return orders.reduce((state, order) => {
    const next = act(state, order);
    expect(next.objection).toBeUndefined();
    return next;
  }, campaign);
}

export function withHand(campaign, id, change) {
  const crew = campaign.crew.map((hand) => (hand.id === id ? { ...hand, ...change(hand) } : hand));
  return { ...campaign, crew };
}

const FACES = { botch: [1, 1, 2], fail: [2, 2, 2], minor: [3, 1, 2], major: [3, 3, 2] };

/** Has a hand, taught the skill for the purpose, roll a task to a given result. */
export function tried(campaign, task, result, id = 0) {
  const { skill } = TASKS[task];
  const taught = withHand(campaign, id, ({ character }) => ({
    character: { ...character, levels: { [qualityOf(skill)]: 3, ...character.levels, [skill]: 3 } },
  }));
  expect(taskInput(taught, task, taught.crew[id]).skill).toBe(8);
  const script = scriptedFaces(FACES[result]);
  const next = act(taught, { type: 'task', task, hand: id }, script);
  expect(next.objection).toBeUndefined();
  expect(script.unused()).toEqual([]);
  return next;
}

/** Ends a boarding as it began, but for what `fates` changes about each soldier, by his id. */
export function debriefed(winner, fates = {}, station = onStation()) {
  const boarding = ordered(station, { type: 'board', party: usualParty(station) });
  const view = startMatch(battleOf(boarding)).view(null);
  const soldiers = view.soldiers.map((each) => ({
    ...each,
    ...fates[each.id],
    sheet: { ...each.sheet, ...fates[each.id]?.sheet },
  }));
  return afterBoarding(boarding, { ...view, soldiers, result: { winner, reason: 'rout' } }, []);
}
