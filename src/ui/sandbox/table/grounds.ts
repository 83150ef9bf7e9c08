import type { Ruleset } from '../../../battle/ruleset.ts';
import { RULESETS } from '../../../rulesets/index.ts';
import { SCENARIOS } from '../../../scenario/built-in.ts';
import { rulesetsOffered } from '../../../scenario/rulesets.ts';
import type { Scenario, WrittenSoldier } from '../../../scenario/schema.ts';
import { type TroopId, troop } from '../../../scenario/troops.ts';
import { blankDraft } from '../../editor/draft/blank.ts';
import { type Draft, type Force, soldierSchema, withForce } from '../../editor/draft/draft.ts';
import { sizeOf } from '../../editor/draft/terrain.ts';
import { laid, type Table } from './table.ts';

const RANGE_MAP = [
  '#######################',
  '#......#.......%......#',
  '#......#...C...%...-..#',
  '#......O...C..........#',
  '#...####..............#',
  '#...............c.....#',
  '#...............c.....#',
  '#.......=..........=..#',
  '#..::::::::::::::::=..#',
  '#.....................#',
  '#..c....##.....###+####',
  '#....-..##..C..#......#',
  '#..............O......#',
  '#######################',
];

function posted(id: TroopId, name: string, x: number, y: number): WrittenSoldier {
  return { ...troop(id, name, { x, y }, false), grenades: 3 };
}

function manned(
  draft: Draft,
  blue: readonly WrittenSoldier[],
  orange: readonly WrittenSoldier[],
): Draft {
  const force = (name: string, written: readonly WrittenSoldier[]): Partial<Force> => ({
    name,
    soldiers: written.map((each) => soldierSchema.parse(each)),
  });
  return withForce(withForce(draft, 0, force('Blue', blue)), 1, force('Orange', orange));
}

const BLANK = blankDraft(sizeOf({ map: RANGE_MAP }));

export const FIRING_RANGE: Draft = manned(
  { ...BLANK, id: 'firing-range', name: 'Firing range', gravity: false, map: RANGE_MAP },
  [
    posted('rifleman', 'Okafor', 4, 5),
    posted('leader', 'Reyes', 7, 10),
    posted('technician', 'Amari', 12, 8),
  ],
  [
    posted('leader', 'Brandt', 20, 7),
    posted('technician', 'Sato', 17, 5),
    posted('breacher', 'Volkov', 3, 1),
  ],
);

const EMPTY_ROOM = manned(
  { ...BLANK, id: 'empty-room', name: 'Empty room' },
  [posted('rifleman', 'Okafor', 6, 7)],
  [posted('rifleman', 'Brandt', 15, 7)],
);

export const GROUNDS: readonly Scenario[] = [FIRING_RANGE, EMPTY_ROOM, ...SCENARIOS];

/** A scenario's ground and pieces, without its mission. Vehicles bring the rules that have them. */
export function tableOn(
  scenario: Scenario,
  wanted: Ruleset,
  options: readonly string[] = [],
): Table {
  const rulesets = RULESETS.map(({ id }) => id);
  const setup = { ...scenario, rulesets, objectives: [], switches: [] };
  const offered = rulesetsOffered(setup, RULESETS);
  const ruleset = offered.includes(wanted) ? wanted : (offered[0] ?? wanted);
  return laid(setup, ruleset, ruleset === wanted ? options : []);
}
