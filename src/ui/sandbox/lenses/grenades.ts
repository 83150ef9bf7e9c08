import type { Situation } from '../../../battle/action.ts';
import type { Order } from '../../../battle/command.ts';
import { isVehicle } from '../../../battle/state.ts';
import { percent } from '../../../dice/percent.ts';
import { minus, plus, same } from '../../../grid/square.ts';
import { COLOURS } from '../../../render/palette.ts';
import { planOf } from '../../battle/preview.ts';
import { refitted } from '../table/edits.ts';
import type { Lens, Reading, Scene } from './lens.ts';
import { type Ordering, ordering } from './ordering.ts';
import { inZeroG } from './orders.ts';

const THROWING: Ordering = {
  suits: (purpose) => purpose === 'blast',
  lacking: ({ soldier }) => ({
    obstacle: `${soldier.character.name} has no grenade or launcher.`,
    ...(!isVehicle(soldier) && {
      remedy: { name: 'Give him a grenade', change: (table) => refitted(table, { grenades: 1 }) },
    }),
  }),
};

const readThrow = ordering(THROWING);

export const BLAST: Lens = {
  id: 'blast',
  name: 'Blast',
  icon: 'grenade',
  legend: 'A grenade fills the hatched squares, and only walls stop it. Click to throw.',
  rule: 'H14',
  verb: 'Throw',
  read: readThrow,
};

/** Scatter is often fractions of a per cent, which whole numbers would all show alike. */
function finePercent(chance: number): string {
  return percent(chance, chance < 0.0995 ? 1 : 0);
}

function readScatter(scene: Scene): Reading {
  const reading = readThrow(scene);
  const plan = planOf(reading.preview ?? null);
  if (!plan?.blast) return reading;
  const bursts = plan.blast.bursts.map(({ outcome: at, chance }) => ({ at, chance }));
  const end = plan.blast.flight.at(-1);
  const onTarget = bursts.find(({ at }) => end && same(at, end))?.chance ?? 0;
  const likeliest = Math.max(...bursts.map(({ chance }) => chance));
  const washes = bursts.map(({ at, chance }) => ({
    squares: [at],
    colour: COLOURS.flame,
    heat: 0.8 * Math.sqrt(chance / likeliest),
  }));
  return {
    ...reading,
    overlay: { washes, choices: end && [end] },
    labels: bursts.map(({ at, chance }) => ({ at, text: finePercent(chance), kind: 'stop' })),
    finding: `${percent(onTarget)}% to burst where he means it to. It can end on any of ${bursts.length} squares.`,
  };
}

export const SCATTER: Lens = {
  id: 'scatter',
  name: 'Scatter',
  icon: 'spray',
  legend:
    'A bad throw goes astray. Each number is the exact chance, in per cent, that it bursts there.',
  verb: 'Throw',
  read: readScatter,
};

/** Straight at the pointer, even off the map. With none, it goes well past the mark, to find a wall. */
function straightAim({ pointed, mark }: Scene, { soldier: { at } }: Situation): Order | null {
  if (pointed && !same(pointed, at)) return { at: pointed };
  return mark ? { at: plus(mark.at, minus(mark.at, at)) } : null;
}

const readStraightThrow = ordering({ ...THROWING, aim: straightAim });

function readBounce(scene: Scene): Reading {
  const reading = readStraightThrow(scene);
  const flight = planOf(reading.preview ?? null)?.blast?.flight;
  if (!flight) return reading;
  const bounces = flight.slice(1, -1);
  const times = ['flies straight. Point beyond something solid', 'bounces once'][bounces.length];
  return {
    ...reading,
    finding: `It ${times ?? `bounces ${bounces.length} times`}.`,
  };
}

export const BOUNCE: Lens = {
  id: 'bounce',
  name: 'Bounce',
  icon: 'return-arrow',
  legend:
    'In zero g a grenade flies as far as the pointer, and rebounds off anything solid on the way.',
  rule: 'B18',
  verb: 'Throw',
  read: inZeroG('Under gravity a grenade is lobbed, and does not bounce.', readBounce),
};
