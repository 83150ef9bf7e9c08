import { signal } from '@preact/signals';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { decide, explain, findPlayer, threatsTo } from '../../src/ai/index.ts';
import { situationOf } from '../../src/battle/check.ts';
import { soldierOf } from '../../src/battle/state.ts';
import { startMatch } from '../../src/match/match.ts';
import { parseSave } from '../../src/match/save/read.ts';
import { writeSave } from '../../src/match/save/write.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { findScenario } from '../../src/scenario/built-in.ts';
import { dangerMapOf } from '../../src/ui/counsel/danger-map.ts';
import { enquire } from '../../src/ui/counsel/enquiry.ts';
import { follow } from '../../src/ui/counsel/follow.ts';
import { createHint } from '../../src/ui/counsel/hint.ts';
import { withOpening } from '../../src/ui/counsel/opening.ts';
import { inBrief, inPoints } from '../../src/ui/counsel/points.ts';
import { opennessOf, publicPartOf } from '../../src/ui/counsel/secrets.ts';
import { createThoughts } from '../../src/ui/counsel/thoughts.ts';
import { createThreats } from '../../src/ui/counsel/threats.ts';
import { overrides } from '../../src/ui/preferences.ts';
import { at, drawn, move, shot, table } from '../table.ts';

const ended = new AbortController().signal;
const settled = () => new Promise((resolve) => setTimeout(resolve));

/** The worker's job, done in this thread. */
const thinker = {
  explain: async (player, view, seed) => explain(findPlayer(player), FUSED, view, seed),
  threats: async (view, id) => threatsTo(FUSED, view, soldierOf(view, id)),
};

afterEach(() => {
  overrides.value = {};
});

function played(seats, fog: boolean, commands: number) {
  const scenario = findScenario('cargo-bay');
  const skirmish = { scenario, ruleset: FUSED, seed: 4, fog, options: [], seats };
  const match = startMatch(skirmish);
  for (let given = 0; given < commands; given++) {
    const side = match.sideToPlay();
    const player = findPlayer(seats[side]) ?? findPlayer('rush');
    match.execute(decide(player, FUSED, match.view(side), match.decisionSeed()));
  }
  return { skirmish, match };
}

/** A small battle in which it is No. 0's turn. */
function duel(picture: string, options = {}) {
  const scenario = drawn(picture, options);
  const match = startMatch({ scenario, ruleset: FUSED, seed: 1, fog: scenario.fog });
  while (match.view(null).active !== 0) match.execute({ action: 'end-turn' });
  const before = match.moves().length;
  const situation = signal(situationOf(match.view(0)));
  const order = async (command) => {
    expect(match.execute(command)).toBeNull();
    situation.value = match.sideToPlay() === 0 ? situationOf(match.view(0)) : null;
  };
  const given = () =>
    match
      .moves()
      .slice(before)
      .map(({ command }) => command);
  return { match, situation, order, given };
}

describe('the AI’s thinking', () => {
  function thoughtsOn({ skirmish, match }) {
    overrides.value = { showsThinking: true };
    const length = signal(match.moves().length - 1);
    const sources = { length, moment: length, isStill: signal(true), stopAt: () => {} };
    return createThoughts({ skirmish, match, thinker, ended, ...sources });
  }

  test('every decision in a save is thought through again to the same command', async () => {
    const { skirmish, match } = played(['easy', 'hard'], true, 16);
    const saved = parseSave(JSON.parse(writeSave({ skirmish, moves: match.moves() })));
    const thoughts = thoughtsOn({ ...saved, match: startMatch(saved.skirmish, saved.moves) });
    for (let number = 16; number > 0; number--) {
      await settled();
      expect(thoughts.thought.value).toMatchObject({ number, isFaithful: true });
      thoughts.step(-1);
    }
    expect(thoughts.neighbour(-1)).toBeUndefined();
  });

  test('a command that another player gave is not passed off as its own', async () => {
    const { skirmish, match } = played(['human', 'human'], false, 0);
    match.execute({ action: 'end-turn' });
    const thoughts = thoughtsOn({ match, skirmish: { ...skirmish, seats: ['rush', 'rush'] } });
    await settled();
    expect(thoughts.thought.value.isFaithful).toBe(false);
  });

  test('against a person, fog keeps all of it back', async () => {
    const thoughts = thoughtsOn(played(['human', 'normal'], true, 16));
    await settled();
    expect([thoughts.numbers.value, thoughts.thought.value]).toEqual([[], null]);
  });

  test('without fog, looking back shows the person’s own view, until he lets go', async () => {
    const game = played(['human', 'normal'], false, 16);
    const thoughts = thoughtsOn(game);
    await settled();
    expect(new Set(thoughts.numbers.value.map(game.match.giverOf))).toEqual(new Set([1]));
    expect(thoughts.past.value).toBeNull();
    thoughts.step(-1);
    await settled();
    const number = thoughts.numbers.value.at(-2);
    expect(thoughts.past.value).toEqual(game.match.asOf(number - 1).view(0));
    expect([thoughts.release(), thoughts.past.value]).toEqual([true, null]);
  });

  test.each([
    [['human', 'hard'], true, false, 'none'],
    [['human', 'hard'], true, true, 'all'],
    [['hard', 'human'], false, false, 'public'],
    [['easy', 'hard'], true, false, 'all'],
  ])('%j with fog %s, finished %s, may see %s', (seats, fog, isFinished, openness) =>
    expect(opennessOf({ seats, fog }, isFinished)).toBe(openness),
  );

  test('the public part says that he would hold an angle, but not on what', () => {
    const option = { path: [at(0, 0)], target: at(5, 0), score: 0.2, reasons: [] };
    const watching = {
      ...option,
      title: 'Move, then hold angle at Sato',
      commands: [move(1, 0), { action: 'hold', at: at(5, 0) }],
      reasons: [{ text: 'Likely harm to Sato', worth: 0.2 }],
    };
    const firing = { ...option, title: 'Single shot at Sato', commands: [shot(1)] };
    const [veiled, open] = publicPartOf(FUSED, { alternatives: [watching, firing] }).alternatives;
    expect(veiled).toMatchObject({ title: 'Move, then hold angle', target: null, score: 0.2 });
    expect(JSON.stringify(veiled.reasons)).not.toContain('Sato');
    expect(open).toBe(firing);
  });

  test('a free order given first becomes part of the option taken', () => {
    const view = table('0.......1', { gravity: false }).view();
    const command = {
      action: FUSED.actions.find(({ purpose }) => purpose === 'standing-order').id,
    };
    const alternatives = [{ title: 'Single shot at No. 1', commands: [shot(1)] }];
    const [taken] = withOpening(FUSED, view, { command, chosen: 0, alternatives }).alternatives;
    expect(taken.commands).toEqual([command, shot(1)]);
    expect(taken.title).toMatch(/.+, then single shot at No. 1$/);
  });
});

describe('a hint', () => {
  test('touches no dice or seed, and is carried out as shown', async () => {
    const game = duel('0.......1');
    const { match } = game;
    const chances = () => [match.moves().length, match.moves().at(-1).dice, match.decisionSeed()];
    const before = structuredClone(chances());
    const hint = createHint({ ...game, thinker, ended });
    hint.toggle();
    await settled();
    expect(chances()).toEqual(before);
    const { commands } = hint.shown.value;
    hint.follow();
    await settled();
    expect(game.given()).toEqual(commands);
    expect([hint.isOpen.value, hint.shown.value]).toEqual([false, null]);
  });

  test('that comes after the player has moved is dropped', async () => {
    const game = duel('0.......1');
    const hint = createHint({ ...game, thinker, ended });
    hint.toggle();
    void game.order(move(1, 0));
    await settled();
    expect([hint.isOpen.value, hint.reply.value]).toEqual([false, null]);
  });

  test('sets the standing order that the AI would, just before the last step', async () => {
    const game = duel('0::::...1', { gravity: false, under: ':' });
    const command = {
      action: FUSED.actions.find(({ purpose }) => purpose === 'standing-order').id,
    };
    const last = { action: 'end-turn' };
    const advise = async () => ({ command, chosen: 0, alternatives: [{ commands: [last] }] });
    await follow([move(1, 0), last], game.situation.value.soldier, { ...game, advise });
    expect(game.given()).toEqual([move(1, 0), command, last]);
  });

  test.each([
    ['goes on after a quiet move', move(1, 0), 2],
    ['stops when the move reveals an enemy', move(4, 0), 1],
  ])('%s', async (_, first, count) => {
    const game = duel('0.... ####. ####. ####1', { fog: true });
    const advise = (view) => thinker.explain('hard', view, 1);
    const { soldier } = game.situation.value;
    await follow([first, { action: 'end-turn' }], soldier, { ...game, advise });
    expect(game.given()).toHaveLength(count);
  });
});

test('threats are asked for only while shown, and never outlast their situation', async () => {
  const game = duel('0.......1');
  const asked = vi.fn(thinker.threats);
  const threats = createThreats(game.situation, { threats: asked }, ended);
  await settled();
  expect(asked).not.toHaveBeenCalled();
  overrides.value = { showsThreats: true };
  await settled();
  expect(threats.value.answer).toContainEqual(expect.objectContaining({ at: at(0, 0), by: 1 }));
  void game.order(move(1, 0));
  expect(threats.value).toBeNull();
});

test('questions that go stale while one is out are never asked, and a failure is a reply', async () => {
  const wanted = signal(1);
  const ask = vi.fn(async (question) => {
    if (question === 4) throw new Error('No.');
    return question * 10;
  });
  const reply = enquire(wanted, ask, ended);
  wanted.value = 2;
  wanted.value = 3;
  await settled();
  expect([ask.mock.calls, reply.value.answer]).toEqual([[[1], [3]], 30]);
  wanted.value = 4;
  await settled();
  expect(reply.value).toEqual({ question: 4, answer: null, problem: 'No.' });
});

test('a danger map grades harm as its legend says', () => {
  const threats = [0, 0.149, 0.15, 0.299, 0.3].map((harm, x) => ({ at: at(x, 0), harm }));
  const { squares } = dangerMapOf(0, 'player', threats);
  expect(squares.map(({ grade }) => grade)).toEqual([1, 1, 2, 2, 3]);
});

test('scores are signed points, and the lines of a long list still add up', () => {
  expect([0.456, -0.042, 0.0001].map(inPoints)).toEqual(['+46', '−4.2', '0']);
  const reasons = [8, 7, 6, 5, 4, 3, -2, 1].map((worth) => ({ text: 'Why', worth }));
  expect(inBrief(reasons).slice(4)).toEqual([reasons[4], { text: '3 lesser reasons', worth: 2 }]);
});
