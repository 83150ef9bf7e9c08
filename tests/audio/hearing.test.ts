import { describe, expect, it } from 'vitest';
import { NO_MEMORY, remember } from '../../src/audio/memory.ts';
import { score } from '../../src/audio/score.ts';
import type { BattleEvent } from '../../src/battle/events.ts';

import {
  AIR,
  at,
  became,
  exploded,
  fired,
  GRENADE,
  heard,
  IMPACTS,
  moved,
  noted,
  OURS,
  PICTURE,
  sounds,
  struck,
  THEIRS,
  VACUUM,
  vented,
} from './moments.ts';

describe('panning', () => {
  const panOf = (event: BattleEvent) => Number(sounds(event)[0]?.pan);

  it('follows the event across the board', () => {
    expect(panOf(fired(OURS))).toBeLessThan(-0.5);
    expect(panOf(struck(THEIRS, 'cover'))).toBe(0);
    expect(panOf(struck(THEIRS, 'wound'))).toBeGreaterThan(0.5);
  });

  it('goes no wider beyond the edge', () => {
    expect(panOf(moved('drift', 19, 20))).toBe(panOf(moved('drift', 9, 10)));
  });

  it('remembers the place of a soldier who has just left the picture', () => {
    const memory = remember(NO_MEMORY, { event: fired(OURS), picture: PICTURE });
    const event: BattleEvent = {
      type: 'statusChanged',
      soldier: OURS.id,
      status: 'adrift',
      text: '',
      rule: '',
    };
    const [sound] = score(
      { event, picture: { ...PICTURE, figures: [] } },
      'normal',
      AIR.side,
      memory,
    );
    expect(sound?.pan).toBe(panOf(fired(OURS)));
  });
});

it('gives only word of a fall out of sight', () => {
  const event: BattleEvent = {
    type: 'statusChanged',
    soldier: 9,
    status: 'dead',
    text: '',
    rule: '',
  };
  expect(sounds(event)).toMatchObject([{ sample: 'headset/note-radio', pan: 0 }]);
});

describe('vacuum', () => {
  it('carries nothing that the enemy does or suffers', () => {
    const events = [
      fired(THEIRS),
      moved('walk', 8, 7, THEIRS),
      struck(THEIRS, 'wound'),
      noted(THEIRS, 'reload'),
      exploded(7),
    ];
    expect(heard(events, VACUUM)).toEqual([]);
    expect(heard(events, { ...VACUUM, side: null })).toEqual([
      'suit/fire-rifle',
      'suit/step',
      'suit/wound',
      'suit/note-reload',
      'suit/explosion',
    ]);
  });

  it('carries only what touches the suit', () => {
    expect(
      heard(
        IMPACTS.map((impact) => struck(OURS, impact)),
        VACUUM,
      ),
    ).toEqual(['suit/armour', 'suit/wound']);
    expect(heard([GRENADE, exploded(4)], VACUUM)).toEqual(['suit/fire-grenade', 'suit/throw']);
    expect(heard([exploded(1)], VACUUM)).toEqual(['suit/explosion']);
    expect(heard([became(1, 'door'), became(7, 'open-door')], VACUUM)).toEqual(['suit/door-shut']);
  });

  it('goes by the square that a noise is made on', () => {
    const shots = [fired(OURS), fired(THEIRS)];
    expect(heard(shots, { side: 0, picture: vented([THEIRS.at]) })).toEqual(['air/fire-rifle']);
  });

  it('keeps the noise of a room from a side that has nobody in air', () => {
    const shots = [fired(OURS), fired(THEIRS)];
    const picture = vented([OURS.at]);
    expect(heard(shots, { side: 0, picture })).toEqual(['suit/fire-rifle']);
    const figures = [...picture.figures, { ...OURS, id: 2, at: at(3) }];
    expect(heard(shots, { side: 0, picture: { ...picture, figures } })).toEqual([
      'suit/fire-rifle',
      'air/fire-rifle',
    ]);
  });

  it('is announced when a switch makes it', () => {
    expect(heard([{ type: 'switched', index: 0 }], VACUUM)).toEqual(['headset/air-off']);
  });

  it('leaves the headset clear', () => {
    const events: BattleEvent[] = [
      { type: 'roundBegan', round: 1, order: [], trace: null },
      noted(OURS, 'radio'),
      { type: 'progressed', objective: 0, side: 0, progress: 1 },
    ];
    expect(heard(events, VACUUM)).toEqual([
      'headset/round',
      'headset/note-radio',
      'headset/progress',
    ]);
  });
});
