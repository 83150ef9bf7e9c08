import { readFileSync } from 'node:fs';
import { stringify } from 'safe-stable-stringify';
import { describe, expect, test } from 'vitest';
import { act, whyNot } from '../../src/campaign/act.ts';
import { fightOf } from '../../src/campaign/approach.ts';
import { battleOf } from '../../src/campaign/boarding.ts';
import { nextOrder } from '../../src/campaign/commander/index.ts';
import { TALE } from '../../src/campaign/tale/index.ts';
import { seededFaces } from '../../src/dice/generator.ts';
import { FileError } from '../../src/files/error.ts';
import { LARGEST_FILE } from '../../src/files/text.ts';
import { startMatch } from '../../src/match/match.ts';
import { openFile } from '../../src/match/open.ts';
import { parseCampaign, writeCampaign } from '../../src/match/save/campaign.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { startFight } from '../../src/space/fight.ts';
import { inPort, onStation, ordered, withHand } from './voyage.ts';
import { anyOrder, isFighting, madeUp } from './wander.ts';

const seats = ['human', 'normal'];
const textOf = (campaign, fight = null) => writeCampaign({ campaign, fight });
const open = (text: string) => openFile('ship.json', () => Buffer.from(text));

function refusalOf(text: string) {
  try {
    return open(text);
  } catch (error) {
    expect(error).toBeInstanceOf(FileError);
    return error.message;
  }
}

function boardingIn(campaign) {
  const skirmish = { ...battleOf(campaign), seats };
  return { skirmish, moves: startMatch(skirmish).moves() };
}

const PORT = ordered(inPort(), { type: 'task', task: 'haggle', hand: 0 });
const BOARDING = ordered(onStation(), { type: 'board', party: [1, 0] });
const FIGHT = boardingIn(BOARDING);

test.each(RULESETS.map(({ id }, seed) => [id, seed]))(
  'under %s, any order is done or refused as foretold, reads back equal, and leaves a way on',
  (ruleset, seed) => {
    const faces = seededFaces(seed);
    let campaign = inPort({ ruleset, money: 9000 });
    // One ruleset goes through the whole story. The others differ only in wounds and experience.
    const chapters = ruleset === 'fused' ? TALE.missions.length : 3;
    for (let step = 0; campaign.stage.name !== 'ended' && campaign.past.length < chapters; step++) {
      expect(step).toBeLessThan(2000);
      let next = isFighting(campaign) && madeUp(campaign, faces);
      if (!next) {
        const order = faces(8) === 1 ? nextOrder(campaign) : anyOrder(campaign, faces);
        next = act(campaign, order);
        expect(next.objection ?? null).toBe(whyNot(campaign, order));
      }
      if (next.objection) continue;
      // Old entries never change, and reading them all each time would be most of the cost.
      const recent = { ...next, journal: next.journal.slice(campaign.journal.length) };
      expect(stringify(parseCampaign(JSON.parse(textOf(recent))).campaign)).toBe(stringify(recent));
      campaign = next;
    }
    expect(open(textOf(campaign)).saved).toEqual({ campaign, fight: null });
  },
);

test('a boarding or an approach under way is an ordinary save within the file', () => {
  const text = textOf(BOARDING, FIGHT);
  const { campaign, fight } = open(text).saved;
  expect(campaign).toEqual(BOARDING);
  expect(startMatch(fight.skirmish, fight.moves).view(0)).toEqual(
    startMatch(FIGHT.skirmish, FIGHT.moves).view(0),
  );
  expect(open(JSON.stringify(JSON.parse(text).fight)).kind).toBe('save');

  const station = onStation(TALE.missions.find(({ approach }) => approach));
  const flying = ordered(station, { type: 'fly', isAutomatic: false });
  const sortie = { ...fightOf(flying), seats };
  const flight = { sortie, moves: startFight(sortie).moves() };
  expect(open(textOf(flying, flight)).saved.fight.sortie.encounter).toEqual(sortie.encounter);
  expect(refusalOf(textOf(BOARDING, flight))).toContain('does not belong');
});

test('a byte-order mark, CRLF, indenting and sorted keys change nothing', () => {
  const text = textOf(BOARDING, FIGHT);
  const retyped = `\uFEFF${stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}`;
  expect(open(retyped)).toEqual(open(text));
});

describe('a refusal names the cause', () => {
  const edited = (from, to) => textOf(PORT).replace(from, to);
  const inPortWith = (fields) => textOf({ ...PORT, ...fields });
  const boardingWith = (fields, fight = null) =>
    textOf({ ...BOARDING, stage: { ...BOARDING.stage, ...fields } }, fight);
  const carrying = (gear) =>
    textOf(withHand(PORT, 0, ({ character }) => ({ character: { ...character, ...gear } })));
  const [captain] = PORT.crew;
  const nine = Array.from({ length: 9 }, (_, id) => ({ ...captain, id }));
  const misfitted = { id: 'revolver', rounds: 6, mods: ['flashlight', 'flashlight'] };

  test.each([
    ['damaged or edited', edited('"money":5000', '"money":50000')],
    ['damaged or edited', edited('rolls Business', 'rolls Gambling')],
    [
      'fight: move 1: it has been damaged',
      textOf(BOARDING, FIGHT).replace('"round":1', '"round":2'),
    ],
    [
      'damaged or edited',
      edited('"dice":[{', `"x":${'['.repeat(1e5)}${']'.repeat(1e5)},"dice":[{`),
    ],
    ['the file is cut short', textOf(PORT).slice(0, 700)],
    ['the file is cut short', textOf(BOARDING, FIGHT).slice(0, -2)],
    ['version 2 is newer', edited('"version":1', '"version":2')],
    ['money: it must be a number', edited('"money":5000', '"money":"lots"')],
    ['fight: it is missing', edited(',\n"fight":null', '')],
    ['unknown ruleset "fuzed", did you mean "fused"', inPortWith({ ruleset: 'fuzed' })],
    ['unknown opponent "human"', inPortWith({ opponent: 'human' })],
    ['unknown mission "mars"', boardingWith({ mission: 'mars' })],
    ['unknown mission "mars"', inPortWith({ past: [{ mission: 'mars', outcome: 'won', day: 1 }] })],
    ['unknown ending "happy"', inPortWith({ stage: { name: 'ended', ending: 'happy' } })],
    ['it must be port, station', inPortWith({ stage: { name: 'picnic' } })],
    ['unknown item "constructor"', inPortWith({ stores: { constructor: 1 } })],
    ['party: there is no hand 7', boardingWith({ party: [0, 7] })],
    ['party: hand 0 is given twice', boardingWith({ party: [0, 0] })],
    ['attempts: there is no hand 7', inPortWith({ attempts: [{ ...PORT.attempts[0], hand: 7 }] })],
    ['crew: id 0 is given twice', inPortWith({ crew: [captain, captain] })],
    ['crew: the limit is 8 hands', inPortWith({ crew: nine, signed: 9 })],
    ['slots of gear, and has room for', carrying({ grenades: 20 })],
    ['"flashlight" is fitted twice', carrying({ weapons: [misfitted] })],
    ['does not belong to this campaign’s port stage', textOf(PORT, FIGHT)],
    ['does not belong', boardingWith({ seed: BOARDING.stage.seed + 1 }, FIGHT)],
    ['does not belong', boardingWith({ party: [0, 1] }, FIGHT)],
    ['over the limit of 16 MB', textOf(PORT).padEnd(LARGEST_FILE + 1)],
  ])('%s', (cause, text) => {
    expect(refusalOf(text)).toContain(cause);
  });
});

test('the files of version 1 still open, and can be played on', () => {
  const fixture = (name) => open(readFileSync(`tests/fixtures/${name}.json`, 'utf8')).saved;
  const port = fixture('campaign-v1').campaign;
  expect(port).toMatchObject({ ship: 'Tern', stage: { name: 'port' } });
  const { mission } = port.stage.offers[0];
  expect(ordered(port, { type: 'accept', mission }).stage.name).toBe('station');
  const { campaign, fight } = fixture('campaign-v1-boarding');
  expect(startMatch(fight.skirmish, fight.moves).sideToPlay()).not.toBeNull();
  expect(madeUp(campaign, seededFaces(1)).stage.name).toBe('debrief');
});
