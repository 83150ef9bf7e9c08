import { existsSync } from 'node:fs';
import { expect } from 'vitest';
import { type Memory, NO_MEMORY, remember } from '../../src/audio/memory.ts';
import { score } from '../../src/audio/score.ts';
import type { BattleEvent, Cue, EventOf, Impact, Manner } from '../../src/battle/events.ts';
import type { Figure } from '../../src/battle/figure.ts';
import type { Side } from '../../src/battle/state.ts';
import { allSquares, boardFromRows, withConditions } from '../../src/grid/board.ts';
import type { Terrain } from '../../src/grid/terrain.ts';
import type { Picture, Speed } from '../../src/render/stage.ts';
import type { MountId } from '../../src/roster/vehicles.ts';
import type { FireMode, WeaponId } from '../../src/roster/weapons.ts';

export const at = (x: number) => ({ x, y: 0 });

function figure(side: Side, x: number): Figure {
  return {
    id: side,
    side,
    hero: false,
    at: at(x),
    facing: at(1),
    weapon: 'carbine',
    armour: 'none',
    pose: 'standing',
    floating: false,
    velocity: at(0),
    suppression: 0,
    wound: null,
    braced: false,
    mods: [],
    blade: null,
    pack: false,
    lit: false,
    breached: false,
    vehicle: null,
  };
}

export const OURS = figure(0, 0);
export const THEIRS = figure(1, 8);
export const PICTURE: Picture = {
  board: boardFromRows(['.........'], () => ({ gravity: false, air: true, light: true })),
  figures: [OURS, THEIRS],
  active: OURS.id,
  markers: [],
  watches: [],
  dropped: [],
  switches: [],
  objectives: [[at(4)]],
  inSight: null,
};

/** Who listens, and to what. */
interface Scene {
  readonly side: Side | null;
  readonly picture: Picture;
}

export function vented(squares = allSquares(PICTURE.board)): Picture {
  return { ...PICTURE, board: withConditions(PICTURE.board, squares, { air: false }) };
}

export const AIR: Scene = { side: 0, picture: PICTURE };
export const VACUUM: Scene = { side: 0, picture: vented() };

export function sounds(event: BattleEvent, scene = AIR, speed: Speed = 'normal') {
  return score({ event, picture: scene.picture }, speed, scene.side, NO_MEMORY);
}

/** The samples of a run of events. Each must be a file. */
export function heard(events: BattleEvent[], scene = AIR) {
  let memory: Memory = { ...NO_MEMORY, board: PICTURE.board };
  const samples = events.flatMap((event) => {
    const moment = { event, picture: scene.picture };
    const scored = score(moment, 'normal', scene.side, memory);
    memory = remember(memory, moment);
    return scored.map(({ sample }) => sample);
  });
  expect(samples.filter((sample) => !existsSync(`assets/sounds/${sample}.mp3`))).toEqual([]);
  return samples;
}

export const fired = (
  by: Figure,
  mode: FireMode = 'single',
  weapon: WeaponId | MountId = 'carbine',
): EventOf<'fired'> => ({
  type: 'fired',
  soldier: by.id,
  weapon,
  mode,
  from: by.at,
  toward: at(4),
});
export const moved = (manner: Manner, from: number, to: number, by = OURS): BattleEvent => ({
  type: 'moved',
  soldier: by.id,
  from: at(from),
  to: at(to),
  manner,
});
export const struck = (target: Figure, impact: Impact): BattleEvent => ({
  type: 'struck',
  soldier: target.id,
  attacker: null,
  impact,
  cover: at(4),
  hitChance: 0.5,
  outcome: impact,
});
export const noted = (by: Figure, cue: Cue): BattleEvent => ({
  type: 'noted',
  soldier: by.id,
  note: { cue, label: '', text: '', rule: '' },
});
export const turn = (type: 'turnBegan' | 'turnSpent', by: Figure): BattleEvent => ({
  type,
  turn: { soldier: by.id, movePoints: 4, actions: 1 },
});
export const ended = (winner: Side | null): BattleEvent => ({
  type: 'ended',
  result: { winner, reason: 'rout' },
});
export const became = (x: number, terrain: Terrain): BattleEvent => ({
  type: 'terrainChanged',
  at: at(x),
  terrain,
});
export const exploded = (x: number): BattleEvent => ({
  type: 'exploded',
  at: at(x),
  squares: [at(x - 1), at(x), at(x + 1)],
});
export const GRENADE: BattleEvent = {
  type: 'thrown',
  soldier: OURS.id,
  item: 'grenade',
  flight: [at(0), at(6), at(4)],
};
export const IMPACTS: Impact[] = ['miss', 'cover', 'armour', 'wound'];
