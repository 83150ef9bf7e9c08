import { z } from 'zod';
import type { PerSide } from '../../battle/state.ts';
import { damageAtQuarter } from '../../rulesets/quality/rules/ship-damage.ts';
import type { Encounter, Force } from '../encounter.ts';
import { both } from './events.ts';
import { type ClassId, CREW_SKILLS, type Sheet } from './ships.ts';
import { type Duel, perSide } from './state.ts';

/** What an encounter fixes, whichever ships fight it. */
const termsSchema = z.object({
  range: z.int().min(1).max(100),
  /** The lane that lies behind each ship at the start. */
  room: both(z.int().min(0).max(50)),
  /** The quarters of its hull that each may lose before it is beaten. */
  quarters: both(z.int().min(1).max(4)),
});

interface Matchup extends Encounter {
  readonly terms: z.output<typeof termsSchema>;
}

const ROUND_LIMIT = 24;
const TO_THE_END: PerSide<number> = [4, 4];
const DESTROY = 'Destroy the enemy ship.';

function force(name: string, ship: string, hull: ClassId, orders = DESTROY, level = 3): Force {
  const abilities = ['starcraft', 'technical', ...CREW_SKILLS];
  const levels = Object.fromEntries(abilities.map((ability) => [ability, level]));
  return { name, orders, craft: [{ name: ship, hull, levels }] };
}

export const MATCHUPS: readonly Matchup[] = [
  {
    id: 'ship-duel',
    name: 'Cruiser action',
    summary:
      'A light cruiser must land its missiles and salvos before a heavier beam wears it down.',
    // The heavy cruiser is slow to corner anything.
    roundLimit: 32,
    terms: { range: 48, room: [12, 3], quarters: TO_THE_END },
    sides: [
      force('Ceres Squadron', 'Long Answer', 'light-cruiser'),
      force('Vesta Guard', 'Adamant', 'heavy-cruiser'),
    ],
  },
  {
    id: 'ship-duel-picket',
    name: 'The picket',
    summary:
      'A frigate’s green crew snipes and gives ground, while a destroyer runs it out of lane.',
    roundLimit: ROUND_LIMIT,
    terms: { range: 48, room: [24, 3], quarters: TO_THE_END },
    sides: [
      force('Ceres Squadron', 'Far Lantern', 'frigate', DESTROY, 2),
      force('Vesta Guard', 'Harrier', 'destroyer'),
    ],
  },
  {
    id: 'ship-duel-raid',
    name: 'The raid',
    summary: 'A frigate must cripple a heavy cruiser from beyond its guns, before it is cornered.',
    roundLimit: ROUND_LIMIT,
    terms: { range: 48, room: [15, 3], quarters: [4, 2] },
    sides: [
      force('Ceres Squadron', 'Short Notice', 'frigate', 'Take half of the enemy’s hull.'),
      force(
        'Vesta Guard',
        'Corona',
        'heavy-cruiser',
        'Destroy the raider before half your hull is gone.',
      ),
    ],
  },
];

/** The lesson's encounter, which is offered nowhere else. */
export const GUNNERY_TRIAL: Matchup = {
  id: 'ship-duel-trial',
  name: 'Gunnery trial',
  summary: 'A new cruiser tries its weapons on an old destroyer, which is flown by remote control.',
  roundLimit: ROUND_LIMIT,
  terms: { range: 16, room: [12, 20], quarters: TO_THE_END },
  sides: [
    force('Ceres Squadron', 'Patience', 'heavy-cruiser', 'Destroy the target.'),
    force('Range control', 'Old Hound', 'destroyer', 'Give the gunners something to aim at.'),
  ],
};

export function start(encounter: Encounter, sheets: readonly Sheet[]): Duel {
  const { range, room, quarters } = termsSchema.parse(encounter.terms);
  return {
    round: 0,
    result: null,
    phase: 'helm',
    roundLimit: encounter.roundLimit,
    lane: room[0] + range + room[1],
    bearing: 1,
    missiles: [],
    launched: 0,
    ships: perSide((side) => {
      const [sheet, entrant] = [sheets[side], encounter.sides[side].craft[0]];
      if (!sheet || !entrant) throw new Error('A duel needs one ship on each side');
      return {
        sheet,
        name: entrant.name,
        limit: damageAtQuarter(sheet.hull, quarters[side]),
        place: room[0] + side * range,
        damage: 0,
        stocks: sheet.stocks,
        failed: [],
        mending: [],
        burn: 'coast',
        isGuarding: false,
        fate: 'fighting',
        isReady: false,
        helm: null,
        fire: null,
      };
    }),
  };
}
