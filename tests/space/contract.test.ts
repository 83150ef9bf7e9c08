import { readFileSync } from 'node:fs';
import { stringify } from 'safe-stable-stringify';
import { describe, expect, test } from 'vitest';
import { explain } from '../../src/dice/explain.ts';
import { scriptedFaces } from '../../src/dice/generator.ts';
import { findRule } from '../../src/lab/index.ts';
import { questionBehind, questionOf } from '../../src/lab/questions.ts';
import { facesIn } from '../../src/lab/stages.ts';
import { parseSave } from '../../src/match/save/read.ts';
import { writeSave } from '../../src/match/save/write.ts';
import { simulateFight } from '../../src/match/simulate-fight.ts';
import { citation } from '../../src/rulebook/index.ts';
import { anyCommand, checkCommand } from '../../src/space/check.ts';
import { startFight } from '../../src/space/fight.ts';
import { ARENAS, SPACE_GAMES } from '../../src/space/games.ts';
import { usualCommand } from '../../src/space/prompt.ts';
import { crewAt, refitted } from '../../src/space/refit.ts';
import { readLink } from '../../src/ui/link.ts';
import { linkToSortie } from '../../src/ui/link-to.ts';

const SEATS = ['human', 'random'];
const read = (text: string) => parseSave(JSON.parse(text));
const setUp = ({ rule, input }) => findRule(rule).setUp(Object.entries(input));

/** Plays random commands, and pauses before each. */
function* decisions(sortie) {
  const fight = startFight(sortie);
  for (let side = fight.sideToPlay(); side !== null; side = fight.sideToPlay()) {
    const view = fight.view(side);
    const command = anyCommand(sortie.game, view, fight.decisionFaces());
    yield { fight, side, view, command };
    expect(fight.execute(command).refused).toBeUndefined();
  }
}

test.each(SPACE_GAMES)('$id has the players that a skirmish has', ({ players }) => {
  expect(players.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['easy', 'normal', 'hard', 'random', 'rush', 'camp']),
  );
});

describe.each(ARENAS)('$encounter.id', (arena) => {
  const { game, encounter } = arena;
  const sortie = { ...arena, seed: 1, seats: SEATS };

  test('a fight that is saved and loaded at any command goes on the same', () => {
    for (const { fight, command } of decisions(sortie)) {
      if (fight.moves().length % 7 !== 2) continue;
      const saved = read(writeSave({ sortie, moves: fight.moves() }));
      const [loaded, unbroken] = [
        startFight(saved.sortie, saved.moves),
        startFight(sortie, fight.moves()),
      ];
      for (const each of [loaded, unbroken]) each.execute(command);
      expect(stringify(loaded.view(null))).toBe(stringify(unbroken.view(null)));
      expect(loaded.moves().at(-1).dice).toEqual(unbroken.moves().at(-1).dice);
    }
  });

  test('a secret order leaves no mark on what the enemy or the room is shown', () => {
    let secrets = 0;
    for (const { fight, side, view, command } of decisions(sortie)) {
      if (!game.prompt(view).isSecret) continue;
      const ways = [command, usualCommand(game.prompt(view))].map((each) => {
        const other = startFight(sortie, fight.moves());
        other.execute(each);
        return other;
      });
      const isStillSecret = (each) =>
        each.view(null).round === view.round &&
        game.prompt(each.view(null))?.action === command.action;
      if (!ways.every(isStillSecret)) continue;
      for (const onlooker of [1 - side, 'public']) {
        const [one, another] = ways.map((each) =>
          stringify([each.view(onlooker), each.glimpses(onlooker, fight.moves().length)]),
        );
        expect(one).toBe(another);
      }
      secrets++;
    }
    expect(secrets).toBeGreaterThan(0);
  });

  test('every choice has exact odds that open in the lab, and so has every roll', () => {
    let forecasts = 0;
    for (const { fight, view, command } of decisions(sortie)) {
      const plan = checkCommand(game, view, command);
      for (const { id, rule } of game.prompt(view).fields) {
        expect(plan.brief(id)).not.toMatch(/NaN|undefined/);
        expect(citation(rule)).toBeDefined();
      }
      for (const { outcomes, calls } of plan.consequences().forecasts) {
        expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
        for (const call of calls) expect(setUp(questionOf(call)).key).toBeTruthy();
        forecasts++;
      }
      for (const event of fight
        .moves()
        .at(-1)
        .events.filter(({ type }) => type === 'rolled')) {
        const { trace } = setUp(questionBehind(event)).roll(scriptedFaces(facesIn(event.trace)));
        expect(explain(trace).map(({ dice }) => dice)).toEqual(
          explain(event.trace).map(({ dice }) => dice),
        );
      }
    }
    expect(forecasts).toBeGreaterThan(0);
  });

  test('every AI plays it out with no refusal, and a seed repeats', () => {
    const random = game.players.find(({ id }) => id === 'random');
    const reportOf = (player, index) =>
      simulateFight({ ...arena, players: [player, random], seed: 1, swap: true }, index, () => 0)
        .report;
    const reports = game.players.map(reportOf);
    expect(reports.filter(({ refused }) => refused > 0)).toEqual([]);
    expect(reportOf(game.players[0], 0)).toEqual(reports[0]);
  });

  test('its link brings back a refit', () => {
    const hull = game.hulls.findLast(({ isOffered }) => isOffered).id;
    const changed = {
      ...sortie,
      encounter: refitted(encounter, 0, { hull, levels: crewAt(game, 5) }),
    };
    expect(readLink(linkToSortie(changed)).sortie).toEqual(changed);
    expect(linkToSortie(sortie)).toBe(`?scenario=${encounter.id}&seed=1&sides=human,random`);
  });
});

describe.each(SPACE_GAMES)('in $id', (game) => {
  const sortie = { game, encounter: game.encounters[0], seed: 1, seats: SEATS };

  test.each([
    ['craft=kite', 'There is no craft “kite”'],
    ['crews=6', 'There is no crew level “6”'],
    ['crews=1,2,3', 'has 2 craft'],
    ['ruleset=fused', `is played under ${game.ruleset}, not fused`],
    ['sides=human,ace', 'There is no player “ace”'],
  ])('a link with %s is refused', (query, message) => {
    expect(() => readLink(`?scenario=${game.id}&${query}`)).toThrow(message);
  });

  test('the version 2 file opens whole, and can be played on to its end', () => {
    const text = readFileSync(
      new URL(`../fixtures/save-v2-${game.id}.json`, import.meta.url),
      'utf8',
    );
    const saved = read(text);
    expect(JSON.parse(writeSave(saved))).toEqual(JSON.parse(text));
    const fight = startFight(saved.sortie, saved.moves);
    for (let side = fight.sideToPlay(); side !== null; side = fight.sideToPlay())
      expect(
        fight.execute(anyCommand(game, fight.view(side), fight.decisionFaces())).refused,
      ).toBeUndefined();
    expect(fight.moves().length).toBeGreaterThan(saved.moves.length);
  });

  test('a wrong command is refused by name, and changes nothing', () => {
    const fight = startFight(sortie);
    const usual = usualCommand(game.prompt(fight.view(fight.sideToPlay())));
    const wrong = [
      { ...usual, action: 'dance' },
      { ...usual, choices: {} },
      { ...usual, choices: { ...usual.choices, warp: '9' } },
    ];
    expect(wrong.map((command) => fight.execute(command).refused)).toEqual([
      'unknown-action',
      'unknown-option',
      'unknown-option',
    ]);
    expect(fight.moves()).toHaveLength(1);
  });

  test.each([
    ['move 2: ', { type: 'warped' }],
    ['move 2: craft', { type: 'noted', craft: 9, text: '', rule: '' }],
  ])('a save with true checksums and a false event is refused with "%s"', (cause, event) => {
    const [opening] = startFight(sortie).moves();
    expect(() =>
      read(writeSave({ sortie, moves: [opening, { ...opening, events: [event] }] })),
    ).toThrow(cause);
  });
});
