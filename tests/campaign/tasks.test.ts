import { describe, expect, test } from 'vitest';
import { whyNot } from '../../src/campaign/act.ts';
import { afterApproach, approachOf, postsOf } from '../../src/campaign/approach.ts';
import { scenarioOf, usualParty } from '../../src/campaign/boarding.ts';
import { payOf, travelDays } from '../../src/campaign/contracts.ts';
import { quote } from '../../src/campaign/shop.ts';
import { siteOf } from '../../src/campaign/site.ts';
import { TASK_IDS } from '../../src/campaign/state.ts';
import { TALE } from '../../src/campaign/tale/index.ts';
import { bestHandFor, TASKS, taskOdds, tasksOffered } from '../../src/campaign/tasks/index.ts';
import { ARMOUR } from '../../src/roster/armour.ts';
import { USES } from '../../src/squad/uses.ts';
import { debriefed, FIRST, inPort, onStation, ordered, tried, withHand } from './voyage.ts';

const RESULTS = ['botch', 'fail', 'minor', 'major'];
const flownIn = (id) => TALE.missions.find(({ approach }) => approach?.game.id === id);
const DOGFIGHT = flownIn('dogfight');
const battle = (campaign) => scenarioOf(campaign, usualParty(campaign));
const guards = (campaign) => battle(campaign).sides[1].soldiers;
const damage = ({ crew }) => crew.map(({ health }) => health.damage).join('');
const held = ({ stores }) => Object.values(stores).reduce((sum, count) => sum + count, 0);
const doorOf = (campaign, { doors }) =>
  Object.keys(doors).find((door) => doors[door] === siteOf(campaign).door);

const rout = () => ({
  ...debriefed(0),
  stage: { ...debriefed(0).stage, wreckage: ['dmr', 'carbine', 'smg', 'pdw'], spent: 400 },
  money: 0,
});
const GUARDS = FIRST.enemy([]).soldiers.length;
const { roundLimit } = FIRST.ground;
const { worth } = FIRST.cargo;

/** Where each is tried, what is looked at afterwards, and what each result leaves there. */
const EFFECTS = {
  haggle: [
    inPort,
    (after) => quote(after, after.crew[0], { ...after.crew[0].character, kit: ['sword'] }).cost,
    [230, 200, 180, 160],
  ],
  negotiate: [inPort, (after) => payOf(after, { pay: 1000 }), [900, 1000, 1100, 1250]],
  gamble: [
    inPort,
    (after) => `${after.money} ${damage(after)}`,
    ['4200 40000', '4600 00000', '5400 00000', '5800 00000'],
  ],
  'ask-around': [inPort, ({ stage }) => stage.recruits.length, [0, 2, 4, 4]],
  repair: [
    () => inPort({ drive: 'worn' }),
    ({ day, drive }) => `${day} ${drive}`,
    ['3 failing', '3 worn', '3 sound', '2 sound'],
  ],
  burn: [inPort, (after) => travelDays(after, { travel: 6 }), [9, 7, 6, 4]],
  plot: [
    onStation,
    (after) => `${doorOf(after, FIRST)} ${after.money}`,
    ['worst 5000', 'usual 5000', 'usual 5300', 'best 5300'],
  ],
  scan: [
    onStation,
    (after) =>
      [
        siteOf(after).intelligence,
        battle(after).roundLimit - roundLimit,
        guards(after).length - GUARDS,
      ].join(),
    ['none,0,1', 'none,0,0', 'plan,1,0', 'all,1,0'],
  ],
  decoy: [
    onStation,
    (after) => `${guards(after).length - GUARDS} ${guards(after).at(-1).weapons.length}`,
    ['1 1', '0 1', '0 0', '-1 1'],
  ],
  intrude: [onStation, (after) => battle(after).roundLimit - roundLimit, [-2, 0, 1, 2]],
  blackout: [
    onStation,
    (after) => {
      const { light, sides } = battle(after);
      return [light, sides[0].soldiers[0].weapons[0].mods, damage(after)].join();
    },
    ['true,,40000', 'true,,00000', 'false,,00000', 'false,flashlight,00000'],
  ],
  tune: [
    () => onStation(DOGFIGHT),
    (after) =>
      approachOf(after).encounter.sides[0].craft[0].levels['ships-guns'] -
      after.crew[4].character.levels['ships-guns'],
    [-1, 0, 1, 2],
  ],
  search: [
    () => debriefed(1, { 2: { status: 'adrift' } }),
    (after) => `${after.stage.adrift.length} ${damage(after)}`,
    ['1 40000', '1 00000', '0 00400', '0 00000'],
  ],
  haul: [
    rout,
    (after) => `${held(after)} ${damage(after)}`,
    ['0 40000', '0 00000', '1 00000', '3 00000'],
  ],
  assay: [rout, ({ money }) => money, [-worth / 2, 0, worth / 2, worth]],
  reload: [rout, ({ money }) => money, [-200, 0, 200, 400]],
};

describe.each(TASK_IDS)('%s', (id) => {
  const [begin, look, expected] = EFFECTS[id];

  test('each result does what it should', () => {
    const campaign = begin();
    expect(RESULTS.map((result) => look(tried(campaign, id, result)))).toEqual(expected);
  });

  test('a botch, a minor and a major success read differently, and the builder knows the skill', () => {
    const { botch, minor, major } = TASKS[id].results(begin());
    expect(new Set([botch, minor, major]).size).toBe(3);
    expect(USES[TASKS[id].skill].where).toContain('campaign');
  });
});

test('the builder promises the campaign no skill that it lacks', () => {
  const promised = Object.keys(USES).filter((skill) => USES[skill].where.includes('campaign'));
  const used = [...Object.values(TASKS).map(({ skill }) => skill), 'first-aid', 'medical'];
  expect(promised.filter((skill) => !used.includes(skill))).toEqual([]);
});

test('the odds are those of Q6: d8 and d8 against d8', () => {
  const { crew, ...campaign } = inPort();
  const hand = { character: { ...crew[0].character, levels: { science: 3, business: 3 } } };
  const odds = Object.fromEntries(
    taskOdds(campaign, 'haggle', hand).map(({ outcome, chance }) => [outcome, chance * 512]),
  );
  expect(odds).toEqual({ botch: 8, fail: 196, minor: 168, major: 140 });
});

test('a task is tried once, a hand has one in each stage, and the roll is in the journal', () => {
  const after = tried(inPort(), 'haggle', 'fail');
  expect(whyNot(after, { type: 'task', task: 'haggle', hand: 1 })).toMatch(/has been tried/);
  expect(whyNot(after, { type: 'task', task: 'gamble', hand: 0 })).toMatch(/has had his task/);
  expect(after.journal.at(-2)).toMatchObject({ rule: 'Q6', question: { rule: 'quality.task' } });
  const there = ordered(after, { type: 'accept', mission: FIRST.id });
  expect(whyNot(there, { type: 'task', task: 'scan', hand: 0 })).toBeNull();
  expect(ordered(there, { type: 'abandon' }).attempts).toEqual([]);
});

test('a major success earns experience (Q36)', () => {
  const experience = (result) => tried(inPort(), 'haggle', result).crew[0].experience;
  expect(experience('minor')).toEqual(inPort().crew[0].experience);
  expect(experience('major')).not.toEqual(experience('minor'));
});

test('only tasks with a point are offered, to the hand who is best at them', () => {
  expect(tasksOffered(inPort({ drive: 'sound' }))).not.toContain('repair');
  expect(tasksOffered(onStation())).not.toContain('tune');
  expect(tasksOffered(debriefed(1))).toEqual([]);
  expect(bestHandFor(inPort(), 'repair').id).toBe(3);
});

describe('the approach (A32)', () => {
  test('a fighter has one pilot, and the ship the best hand at each post', () => {
    const hands = (game) => postsOf(onStation(flownIn(game))).map(({ hand }) => hand.id);
    expect(hands('dogfight').slice(0, 4)).toEqual([4, 4, 4, 4]);
    expect(hands('ship-duel')).toEqual([4, 4, 3, 3]);
  });

  test.each([
    [0, 'won', 'best', 'worn'],
    [null, 'drawn', 'usual', 'worn'],
    [1, 'lost', 'worst', 'failing'],
  ])('a win for %s sets the door and the conditions', (winner, flight, door, drive) => {
    const waiting = onStation(DOGFIGHT);
    expect(whyNot(waiting, { type: 'board', party: [0] })).toMatch(/must be flown first/);
    const flying = ordered(waiting, { type: 'fly', isAutomatic: false });
    const after = afterApproach(flying, { winner, reason: 'rout' });
    const { text: _text, ...conditions } = DOGFIGHT.approach[flight];
    expect([after.stage.flight, doorOf(after, DOGFIGHT), after.drive]).toEqual([
      flight,
      door,
      drive,
    ]);
    expect(battle(after)).toMatchObject(conditions);
    expect(battle(after).sides[0].soldiers[0].at).toEqual(DOGFIGHT.doors[door].squares[0]);
    if (conditions.air === false)
      expect(guards(after).filter(({ armour }) => !ARMOUR[armour].airtight)).toEqual([]);
  });

  test('it can be left to the AI', () => {
    const { stage } = ordered(onStation(DOGFIGHT), { type: 'fly', isAutomatic: true });
    expect(stage).toMatchObject({
      name: 'station',
      flight: expect.stringMatching(/won|drawn|lost/),
    });
  });
});

describe('the party', () => {
  test.each([
    [[], /Choose who/],
    [[0, 0], /different hands/],
    [[0, 9], /different hands/],
    [[0, 1, 2, 3, 4, 5, 6], /No more than/],
    [[1], /cannot stand/],
  ])('%j is refused', (party, reason) => {
    const campaign = withHand(onStation(), 1, ({ health }) => ({ health: { ...health, coma: 2 } }));
    expect(whyNot(campaign, { type: 'board', party })).toMatch(reason);
  });

  test('a hand who shares a name with the one to be rescued is not taken for him', () => {
    const mission = TALE.missions.find(({ ground }) =>
      ground.objectives.some(({ soldier }) => soldier),
    );
    const name = mission.ground.objectives.find(({ soldier }) => soldier).soldier;
    const campaign = withHand(onStation(mission), 0, ({ character }) => ({
      character: { ...character, name },
    }));
    expect(scenarioOf(campaign, [0]).sides[0].soldiers[0].name).toBe(`Our ${name}`);
  });
});
