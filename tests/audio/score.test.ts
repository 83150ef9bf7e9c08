import { describe, expect, it } from 'vitest';
import type { BattleEvent, Cue } from '../../src/battle/events.ts';
import type { Speed } from '../../src/render/stage.ts';
import { MOUNT_IDS } from '../../src/roster/vehicles.ts';
import { WEAPON_IDS, WEAPONS, type WeaponId } from '../../src/roster/weapons.ts';

import {
  AIR,
  became,
  ended,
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
  turn,
  VACUUM,
} from './moments.ts';

describe('gunfire', () => {
  it.each(WEAPON_IDS)('gives the %s the report of its class', (weapon) => {
    const shot = [fired(OURS, 'single', weapon)];
    expect(heard(shot)).toEqual([`air/fire-${WEAPONS[weapon].class}`]);
    expect(heard(shot, VACUUM)).toEqual([`suit/fire-${WEAPONS[weapon].class}`]);
  });

  it.each([
    ['burst', 3],
    ['auto', 6],
    ['blind', 6],
  ] as const)('makes %s fire %i reports, each at its own time and pitch', (mode, rounds) => {
    const reports = sounds(fired(OURS, mode));
    expect(new Set(reports.map(({ delay }) => delay)).size).toBe(rounds);
    expect(new Set(reports.map(({ rate }) => rate)).size).toBe(rounds);
    expect(reports.at(-1)?.delay).toBeLessThan(400);
  });

  it('gives each mount, and a silenced gun, a report of its own', () => {
    const shots = [
      ...MOUNT_IDS.map((id) => fired(OURS, 'single', id)),
      fired(OURS),
      { ...fired(OURS), silenced: true },
    ];
    expect(new Set(heard(shots)).size).toBe(shots.length);
  });

  it('is deeper from a heavier weapon of the same class', () => {
    const rateOf = (weapon: WeaponId) => Number(sounds(fired(OURS, 'single', weapon))[0]?.rate);
    expect(rateOf('amr')).toBeLessThan(rateOf('dmr'));
  });
});

describe('movement', () => {
  it('sounds every step on foot', () => {
    expect(heard([moved('walk', 0, 1), moved('walk', 1, 2), moved('crawl', 2, 3)])).toEqual([
      'air/step',
      'air/step',
      'air/crawl',
    ]);
  });

  it.each([
    ['push', 'air/push'],
    ['drift', 'air/drift'],
    ['slide', 'air/drift'],
    ['dive', 'air/dive'],
  ] as const)('sounds a %s once', (manner, sample) => {
    expect(heard([moved(manner, 0, 1), moved(manner, 1, 2), moved(manner, 2, 3)])).toEqual([
      sample,
    ]);
  });

  it('carries a flight on through a watcher’s shot and recoil', () => {
    const events = [
      moved('push', 0, 1),
      fired(THEIRS),
      moved('drift', 7, 8, THEIRS),
      moved('push', 1, 2),
    ];
    expect(heard(events)).toEqual(['air/push', 'air/fire-rifle', 'air/drift']);
  });

  it('starts a new flight on a new heading, a new command or a new recoil', () => {
    expect(heard([moved('push', 0, 1), moved('push', 1, 0)])).toHaveLength(2);
    expect(heard([moved('push', 0, 1), turn('turnSpent', OURS), moved('push', 1, 2)])).toHaveLength(
      2,
    );
    expect(heard([moved('drift', 2, 1), fired(OURS), moved('drift', 1, 0)])).toHaveLength(3);
  });

  it('sounds doors, but leaves wreckage to the blast', () => {
    expect(heard([became(1, 'open-door'), became(1, 'door'), became(1, 'debris')])).toEqual([
      'air/door-open',
      'air/door-shut',
    ]);
  });
});

describe('consequences', () => {
  it('tells the impacts apart', () => {
    expect(heard(IMPACTS.map((impact) => struck(THEIRS, impact)))).toEqual([
      'air/miss',
      'air/cover',
      'air/armour',
      'air/wound',
    ]);
  });

  it('tells the notes apart', () => {
    const cues: Cue[] = [
      'suppress',
      'rally',
      'falter',
      'light',
      'severe',
      'mortal',
      'reload',
      'ready',
      'radio',
      'treat',
      'work',
      'bump',
      'grab',
      'stance',
      'alert',
      'jam',
      'parry',
      'breach',
      'hack',
      'lock',
    ];
    const notes = cues.map((cue) => noted(OURS, cue));
    expect(new Set(heard(notes)).size).toBe(cues.length);
    expect(new Set(heard(notes, VACUUM)).size).toBe(cues.length);
  });

  it('tells apart the ways out of the fight', () => {
    const exits = (['down', 'dead', 'routed', 'adrift'] as const).map(
      (status): BattleEvent => ({
        type: 'statusChanged',
        soldier: OURS.id,
        status,
        text: '',
        rule: '',
      }),
    );
    expect(heard(exits)).toEqual(['air/down', 'air/dead', 'headset/routed', 'headset/adrift']);
  });

  it('times a grenade’s bounces by the distance flown', () => {
    const [first, last] = sounds(GRENADE).filter(({ sample }) => sample === 'air/bounce');
    expect(Number(first?.delay) / Number(last?.delay)).toBeCloseTo(6 / 8);
  });
});

describe('vehicles', () => {
  it.each(['rover', 'walker', 'drone'] as const)(
    'drives a %s on every square, and blows it up',
    (kind) => {
      const vehicle = { kind, armourClass: 0, fireControl: 4, ecm: 4, crew: 0 };
      const picture = { ...PICTURE, figures: [{ ...OURS, vehicle }] };
      const events: BattleEvent[] = [
        moved('drive', 0, 1),
        moved('drive', 1, 2),
        { type: 'statusChanged', soldier: OURS.id, status: 'dead', text: '', rule: '' },
      ];
      expect(heard(events, { side: 0, picture })).toEqual([
        `air/drive-${kind}`,
        `air/drive-${kind}`,
        'air/destroyed',
      ]);
    },
  );
});

describe('whose ears', () => {
  it.each([
    [0, 0, 'victory'],
    [0, 1, 'defeat'],
    [1, 1, 'victory'],
    [null, 1, 'victory'],
    [0, null, 'draw'],
    [null, null, 'draw'],
  ] as const)('to side %s, a win by %s is %s', (side, winner, name) => {
    expect(heard([ended(winner)], { ...AIR, side })).toEqual([`headset/${name}`]);
  });

  it('announces only the listener’s own turns and sightings', () => {
    const events: BattleEvent[] = [
      turn('turnBegan', OURS),
      { type: 'spotted', side: 0, soldier: THEIRS.id },
    ];
    expect(heard(events)).toEqual(['headset/your-turn', 'headset/spotted']);
    expect(heard(events, { ...AIR, side: 1 })).toEqual([]);
    expect(heard([turn('turnBegan', OURS)], { ...AIR, side: null })).toEqual([]);
  });
});

describe('speed', () => {
  it('hurries a burst when fast', () => {
    const lastDelay = (speed: Speed) => Number(sounds(fired(OURS, 'burst'), AIR, speed)[2]?.delay);
    expect(lastDelay('fast')).toBeLessThan(lastDelay('normal'));
  });

  it('keeps only the ending when instant', () => {
    expect(sounds(fired(OURS), AIR, 'instant')).toEqual([]);
    expect(sounds(ended(0), AIR, 'instant')).toHaveLength(1);
  });
});
