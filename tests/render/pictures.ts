import type { BattleEvent, Impact, Manner } from '../../src/battle/events.ts';
import type { Figure } from '../../src/battle/figure.ts';
import { boardFromRows } from '../../src/grid/board.ts';
import type { Square } from '../../src/grid/square.ts';
import { animate } from '../../src/render/motion/animate.ts';
import { createTheatre } from '../../src/render/motion/theatre.ts';
import type { Picture } from '../../src/render/stage.ts';
import type { MountId } from '../../src/roster/vehicles.ts';
import type { FireMode, WeaponId } from '../../src/roster/weapons.ts';

export const at = (x: number, y = 1) => ({ x, y });

export const SHOOTER: Figure = {
  id: 0,
  name: 'Okafor',
  side: 0,
  hero: false,
  at: at(1),
  facing: { x: 1, y: 0 },
  weapon: 'carbine',
  armour: 'spacesuit',
  pose: 'standing',
  floating: false,
  velocity: { x: 0, y: 0 },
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
export const TARGET: Figure = { ...SHOOTER, id: 1, side: 1, at: at(9) };

export const ROVER: Figure = {
  ...SHOOTER,
  weapon: null,
  facing: { x: 0, y: 1 },
  vehicle: { kind: 'rover', armourClass: 1, fireControl: 6, ecm: 4, crew: 1 },
};

export const PICTURE: Picture = {
  board: boardFromRows(['............#', '........C...#', '............#'], () => ({
    gravity: true,
    air: true,
    light: true,
  })),
  figures: [SHOOTER, TARGET],
  active: SHOOTER.id,
  markers: [],
  watches: [],
  dropped: [],
  switches: [],
  objectives: [],
  inSight: null,
};

export const moved = (manner: Manner, from: Square, to: Square): BattleEvent => ({
  type: 'moved',
  soldier: SHOOTER.id,
  from,
  to,
  manner,
});
export const fired = (weapon: WeaponId | MountId, mode: FireMode) =>
  ({ type: 'fired', soldier: SHOOTER.id, weapon, mode, from: at(1), toward: at(9) }) as const;
export const struck = (impact: Impact): BattleEvent => ({
  type: 'struck',
  soldier: TARGET.id,
  attacker: SHOOTER.id,
  impact,
  cover: at(8),
  hitChance: 0.5,
  outcome: impact,
});
export const EXPLODED: BattleEvent = { type: 'exploded', at: at(5), squares: [at(4), at(5)] };

export const momentOf = (event: BattleEvent) => ({ event, picture: PICTURE });

/** Scripts events back to back from time zero, and gives the time at which each ends. */
export function staged(events: BattleEvent[], reducedMotion = false, picture = PICTURE) {
  const theatre = createTheatre(picture);
  const moments = events.map((event) => ({ event, picture }));
  let start = 0;
  const ends = moments.map((moment, index) => {
    start = animate(theatre, moment, moments.slice(index + 1), { start, rate: 1, reducedMotion });
    return start;
  });
  return { theatre, ends, end: start };
}
