import { expect, test } from 'vitest';
import { nextOrder } from '../../src/campaign/commander/index.ts';
import { hurt, maximumOf, withHealth } from '../../src/campaign/health/health.ts';
import { TALE } from '../../src/campaign/tale/index.ts';
import { summariseCareers } from '../../src/cli/sim/careers.ts';
import { seededFaces } from '../../src/dice/generator.ts';
import { levelsGained, reportOn } from '../../src/match/campaign-report.ts';
import { playOn } from '../../src/match/simulate-campaign.ts';
import { FIRST, inPort, onStation, ordered, withHand } from './voyage.ts';
import { isFighting, madeUp } from './wander.ts';

const comatose = (hand) => withHealth(hand, { damage: maximumOf(hand), coma: 3 });
const offering = (days, ...missions) => ({
  name: 'port',
  recruits: [],
  offers: missions.map(({ id, travel }) => ({ mission: id, deadline: 1 + travel + days })),
});
const portWith = (days, fields = {}) =>
  inPort({ drive: 'sound', stage: offering(days, FIRST), ...fields });

/** His orders until the ship leaves port. */
function ordersIn(port) {
  const orders = [];
  for (let campaign = port; campaign.stage.name === 'port'; ) {
    orders.push(nextOrder(campaign));
    campaign = ordered(campaign, orders.at(-1));
  }
  return orders;
}

test('he takes a crew to an ending, keeping it fit and armed, and missing no deadline', () => {
  const faces = seededFaces(1);
  const given = new Set();
  let campaign = inPort();
  while (campaign.stage.name !== 'ended') {
    const order = isFighting(campaign) ? null : nextOrder(campaign);
    if (order) given.add(order.type);
    const next = order ? ordered(campaign, order) : madeUp(campaign, faces);
    if (campaign.stage.name === 'port') expect(next.past).toEqual(campaign.past);
    campaign = next;
  }
  expect([...given]).toEqual(
    expect.arrayContaining(
      'treat rest task sell outfit hire refit accept fly board depart'.split(' '),
    ),
  );
});

test('the dice to come play no part in his order', () => {
  const orders = [1, 2, 3].map((seed) => nextOrder(inPort({ dice: seededFaces(seed).state() })));
  expect(orders).toEqual(Array(3).fill(nextOrder(inPort())));
});

test('seeds differ in the contract that they take', () => {
  const stage = offering(0, ...TALE.missions.slice(2, 4));
  const taken = [1, 2, 3, 4, 5, 6].map((seed) => ordersIn(portWith(0, { seed, stage, money: 0 })));
  expect(new Set(taken.map((orders) => orders.at(-1).mission)).size).toBe(2);
});

test.each([
  ['aboard when there is time', 40, false],
  ['in hospital when there is not', 2, true],
])('he rests the wounded %s', (_, days, inHospital) => {
  const port = withHand(portWith(days, { money: 600 }), 0, (hand) => hurt(hand, 25));
  const orders = ordersIn(port);
  expect(orders[0]).toEqual({ type: 'treat', patient: 0, treatment: 'first-aid' });
  expect(orders.find(({ type }) => type === 'rest')).toEqual({ type: 'rest', days: 1, inHospital });
});

test('a coma goes to the hospital’s surgeon, or to the crew’s when no day can be spared', () => {
  const withoutMedic = (days) => withHand(portWith(days), 2, comatose);
  expect(nextOrder(withoutMedic(1))).toMatchObject({ type: 'rest', inHospital: true });
  expect(nextOrder(withoutMedic(0))).toEqual({ type: 'treat', patient: 2, treatment: 'surgery' });
});

test('he leaves alone the tasks that his crew would botch', () => {
  const { crew } = inPort();
  const untrained = crew.map((hand) => ({
    ...hand,
    character: { ...hand.character, levels: { physique: 4 } },
  }));
  expect(nextOrder(onStation()).type).toBe('task');
  expect(nextOrder(onStation(FIRST, { crew: untrained })).type).toBe('board');
});

test('he gives a contract up when nobody can stand', () => {
  const crew = inPort().crew.map(comatose);
  expect(nextOrder(onStation(FIRST, { crew }))).toEqual({ type: 'abandon' });
});

test('a campaign’s fights are played by the AI, and credited to whoever had the crew', () => {
  const mission = TALE.missions.find(({ approach }) => approach);
  let campaign = onStation(mission, { opponent: 'random' });
  const fights = [];
  while (campaign.past.length === 0) {
    const progress = playOn(campaign, 'rush', () => 0);
    if (progress.fought) fights.push(progress.fought);
    campaign = progress.campaign;
  }
  expect(fights.map(({ kind }) => kind)).toEqual(['approach', 'boarding']);
  const [flight, boarding] = fights.map(({ report }) => report);
  const victory = TALE.endings.find(({ isVictory }) => isVictory).id;
  const ended = { ...campaign, stage: { name: 'ended', ending: victory } };
  const swapped = reportOn(ended, fights, 3, 1);
  expect(swapped).toMatchObject({ winner: 1, rounds: boarding.rounds, shots: boarding.shots });
  expect(swapped.actions).toEqual(boarding.actions.toReversed());
  expect(swapped.casualties[1].fielded).toBe(Math.min(5, mission.party));

  const summary = summariseCareers([swapped.career, { ...swapped.career, levels: 6 }]);
  expect(summary).toMatchObject({ victories: 2, medians: { missions: 1, levels: 4.5 } });
  expect(summary.missions[mission.id]).toMatchObject({
    played: 2,
    won: boarding.winner === 0 ? 2 : 0,
    medianRounds: boarding.rounds,
    approaches: 2,
    approachesWon: flight.winner === 0 ? 2 : 0,
  });
});

test('experience is spent, and counted in levels', () => {
  const port = withHand(inPort(), 0, () => ({ experience: { points: {}, free: 200 } }));
  const order = nextOrder(port);
  expect(order).toMatchObject({ type: 'advance', hand: 0 });
  expect(levelsGained(port, ordered(port, order))).toBe(1);
});
