import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NO_MEMORY, remember } from '../../src/audio/memory.ts';
import { samplesFor } from '../../src/audio/needs.ts';
import { score } from '../../src/audio/score.ts';
import { SPACE_SAMPLES } from '../../src/audio/space/aboard.ts';
import { dogfightSounds } from '../../src/audio/space/dogfight.ts';
import { shipDuelSounds } from '../../src/audio/space/ship-duel.ts';
import { apply } from '../../src/battle/apply.ts';
import { viewOf } from '../../src/battle/view.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { anyCommand } from '../../src/space/check.ts';
import { eventSchema as dogfightEvents } from '../../src/space/dogfight/events.ts';
import { startFight } from '../../src/space/fight.ts';
import { ARENAS } from '../../src/space/games.ts';
import { eventSchema as duelEvents } from '../../src/space/ship-duel/events.ts';
import { createPicturer } from '../../src/ui/battle/picture.ts';
import { brawls, forEachStep } from '../brawls.ts';
import {
  at,
  became,
  ended,
  exploded,
  fired,
  GRENADE,
  heard,
  moved,
  noted,
  OURS,
  PICTURE,
  struck,
  THEIRS,
  turn,
} from './moments.ts';

const missing = (samples) =>
  [...samples].filter((sample) => !existsSync(`assets/sounds/${sample}.mp3`));

describe('on the board', () => {
  const [ours, theirs] = [{ soldier: OURS.id }, { soldier: THEIRS.id, side: 0 }];
  const BOOKKEEPING = [turn('turnSpent', OURS), { type: 'changed', ...ours, change: {} }];
  const HAPPENINGS = [
    { type: 'roundBegan', round: 1, order: [], trace: null },
    turn('turnBegan', OURS),
    { type: 'turnHeld', ...ours },
    { type: 'switched', index: 0 },
    { type: 'boarded', ...ours, vehicle: THEIRS.id },
    { type: 'disembarked', ...ours, vehicle: THEIRS.id, to: at(7) },
    moved('walk', 0, 1),
    became(1, 'door'),
    fired(OURS),
    GRENADE,
    { type: 'swung', ...ours, weapon: 'knife', toward: at(1) },
    exploded(4),
    struck(THEIRS, 'wound'),
    { type: 'rolled', ...ours },
    noted(OURS, 'reload'),
    { type: 'statusChanged', ...ours, status: 'down' },
    { type: 'watchSet', watch: { owner: OURS.id, toward: at(4) } },
    { type: 'watchEnded', owner: OURS.id },
    { type: 'spotted', ...theirs },
    { type: 'heard', ...theirs },
    { type: 'lost', ...theirs },
    { type: 'progressed', objective: 0, side: 0, progress: 1 },
    ended(0),
  ];

  test('every type of event is listed here', () => {
    const declared = readFileSync('src/battle/events.ts', 'utf8').matchAll(
      /readonly type: '(\w+)'/g,
    );
    expect(new Set([...HAPPENINGS, ...BOOKKEEPING].map(({ type }) => type))).toEqual(
      new Set([...declared].map(([, type]) => type)),
    );
  });

  test.each(HAPPENINGS)('$type is heard', (event) => {
    const dark = { ...PICTURE.board, light: PICTURE.board.light.map(() => false) };
    expect(heard([event], { side: 0, picture: { ...PICTURE, board: dark } })).not.toEqual([]);
  });

  test('the bookkeeping is not', () => {
    expect(heard(BOOKKEEPING)).toEqual([]);
  });

  test.each(RULESETS)('a battle of $id has every sample ready that it plays', (ruleset) => {
    const pictureOf = createPicturer(ruleset);
    const examined = forEachStep(brawls(ruleset), 2, ({ before, events }) => {
      const ready = samplesFor(viewOf(before, null));
      let [battle, memory] = [before, { ...NO_MEMORY, board: before.board }];
      const played = events.flatMap((event) => {
        battle = apply(battle, event);
        const moment = { event, picture: pictureOf(viewOf(battle, null)) };
        const sounds = score(moment, 'normal', null, memory);
        memory = remember(memory, moment);
        return sounds.map(({ sample }) => sample);
      });
      expect(played.filter((sample) => !ready.includes(sample))).toEqual([]);
      return played.length > 0;
    });
    expect(examined).toBeGreaterThan(10);
  });
});

describe.each([
  ['dogfight', dogfightSounds, dogfightEvents, ['awaited', 'closed', 'noted']],
  ['ship-duel', shipDuelSounds, duelEvents, ['fireCeased', 'noted']],
])('in a %s', (id, soundsOf, schema, silent) => {
  const glimpses = ARENAS.filter(({ game }) => game.id === id).flatMap((arena) =>
    [1, 2].flatMap((seed) => {
      const fight = startFight({ ...arena, seed, seats: ['random', 'random'] });
      for (let side = fight.sideToPlay(); side !== null; side = fight.sideToPlay())
        fight.execute(anyCommand(arena.game, fight.view(side), fight.decisionFaces()));
      return fight.moves().flatMap((_, move) => fight.glimpses(null, move));
    }),
  );
  const samplesOf = (glimpse, side) => soundsOf(glimpse, side).map(({ sample }) => sample);

  test('every type of event is heard, but for the bookkeeping', () => {
    const own = schema.options.flatMap(({ shape }) => shape.type.options ?? shape.type.value);
    const sounded = new Set(
      glimpses.filter((each) => samplesOf(each, null).length > 0).map(({ event }) => event.type),
    );
    // These are too rare to wait for, and need only a craft.
    for (const type of ['repaired', 'unjammed', 'sent'].filter((each) => own.includes(each)))
      if (samplesOf({ ...glimpses[0], event: { type, craft: 0 } }, null).length > 0)
        sounded.add(type);
    const types = [...own, 'roundBegan', 'rolled', 'noted', 'ended'];
    expect(types.filter((type) => !sounded.has(type))).toEqual(silent);
  });

  test('every sample is ready, and is a file', () => {
    const played = new Set(
      glimpses.flatMap((each) => [...samplesOf(each, 0), ...samplesOf(each, null)]),
    );
    expect([...played].filter((sample) => !SPACE_SAMPLES.includes(sample))).toEqual([]);
    expect(missing(SPACE_SAMPLES)).toEqual([]);
  });

  test('a launch is a noise aboard, and only a warning to the enemy', () => {
    const launch = glimpses.find(({ event }) => /^(launched|missileLaunched)$/.test(event.type));
    expect([0, 1].flatMap((side) => samplesOf(launch, side)).sort()).toEqual([
      'air/mount-missile',
      'headset/note-lock',
    ]);
  });
});
