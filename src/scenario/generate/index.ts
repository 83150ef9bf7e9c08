import type { Side } from '../../battle/state.ts';
import { type Board, hasAir } from '../../grid/board.ts';
import { boardOf } from '../deploy.ts';
import { SURNAMES } from '../names.ts';
import { parseScenario } from '../parse.ts';
import { EVERY_RULESET } from '../rulesets.ts';
import {
  SCENARIO_FORMAT,
  SCENARIO_VERSION,
  type Scenario,
  type WrittenScenario,
  type WrittenSide,
} from '../schema.ts';
import { type TroopId, troop } from '../troops.ts';
import { readUnmanned } from '../unmanned.ts';
import { type Chance, chanceFor } from './chance.ts';
import { furnish, layRails, stencilsFor } from './furnish.ts';
import { coverShare, deckOf, isConnected } from './inspect.ts';
import type { Architect, Layout } from './layout.ts';
import { markOut } from './mark-out.ts';
import { MISSIONS, MISSIONS_FOR, type Mission } from './missions.ts';
import { PURPOSES } from './purposes.ts';
import { completeRecipe, type MapKind, type MapSize, type Recipe } from './recipe.ts';
import { layOutShip } from './ship.ts';
import { findStarts } from './starts.ts';
import { layOutStation } from './station.ts';
import { tellStory } from './story.ts';
import { layOutSurface } from './surface.ts';

export * from './recipe.ts';

const ARCHITECTS: Readonly<Record<MapKind, Architect>> = {
  ship: layOutShip,
  station: layOutStation,
  surface: layOutSurface,
};

const SCALES: Readonly<Record<MapSize, { readonly squad: number; readonly rounds: number }>> = {
  small: { squad: 4, rounds: 12 },
  medium: { squad: 5, rounds: 15 },
  large: { squad: 7, rounds: 20 },
};

const SPECIALISTS: readonly TroopId[] = ['medic', 'technician', 'gunner', 'marksman', 'breacher'];
const LEAST_COVER_SHARE = 0.98;
/** Most first drafts pass, so a recipe that used all these would show a fault in the generator. */
const MOST_DRAFTS = 100;

/** The map as it stands, as a scenario that is yet to be named and manned. */
function writtenMap(
  { sheet, setting, climate }: Layout,
  roundLimit: number,
): Omit<WrittenScenario, 'sides'> {
  return {
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    id: 'random',
    name: 'Draft',
    summary: 'A draft.',
    rulesets: [...EVERY_RULESET],
    setting,
    ...climate,
    map: sheet.rows(),
    roundLimit,
    winnerAtLimit: 1,
  };
}

/** One try at a scenario, or null if it does not pass inspection. */
function draft(chance: Chance, recipe: Required<Recipe>, mission: Mission): Scenario | null {
  const { squad, rounds } = SCALES[recipe.size];
  const layout = ARCHITECTS[recipe.kind](chance, { ...recipe, shared: mission.shared });
  const { sheet, rooms, site } = layout;
  const survey = (): Board => boardOf(readUnmanned(writtenMap(layout, rounds)));
  const area = markOut(layout, mission);
  for (const room of rooms) furnish(chance, sheet, room);
  const furnished = survey();
  for (const room of rooms) layRails(sheet, furnished, room);

  const board = survey();
  if (!isConnected(board) || coverShare(board) < LEAST_COVER_SHARE) return null;
  const starts = findStarts(board, area, mission.shared, [squad, squad - mission.handicap]);
  if (!starts) return null;

  const hasVacuum = deckOf(board).some((at) => !hasAir(board, at));
  const troops: readonly TroopId[] = ['leader', 'rifleman', ...chance.shuffled(SPECIALISTS)];
  const names = chance.shuffled(SURNAMES);
  const nameOf = (side: Side, rank: number): string => names[side * squad + rank] ?? '';
  const particulars = {
    place: PURPOSES[site.purpose].name,
    area,
    rounds,
    squad,
    charge: nameOf(0, 0),
  };
  const { sides, ...words } = tellStory(chance, recipe, mission, particulars, hasVacuum);
  const manned = (side: Side): WrittenSide => ({
    ...sides[side],
    soldiers: starts[side].map((at, rank) =>
      troop(troops[rank] ?? 'rifleman', nameOf(side, rank), at, hasVacuum),
    ),
  });
  return parseScenario({
    ...writtenMap(layout, rounds),
    ...words,
    stencils: stencilsFor(sheet, rooms, area),
    objectives: [mission.objective(particulars)],
    sides: [manned(0), manned(1)],
  });
}

/** A whole scenario. The same recipe always gives the same one. */
export function generateScenario(given: Recipe): Scenario {
  const recipe = completeRecipe(given);
  const chance = chanceFor(recipe.seed, 'map');
  const mission = MISSIONS[chance.pick(MISSIONS_FOR[recipe.kind])];
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const scenario = draft(chance, recipe, mission);
    if (scenario) return scenario;
  }
  throw new Error(`No map passed inspection for ${JSON.stringify(recipe)}`);
}
