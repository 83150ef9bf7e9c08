import { BOTH_SIDES, otherSide, type PerSide, type Side } from '../../battle/state.ts';
import { allSquares } from '../../grid/board.ts';
import { distance, includes, type Square } from '../../grid/square.ts';
import { TERRAIN } from '../../grid/terrain.ts';
import { contains } from '../area.ts';
import { withDefaultSquads } from '../default-squads.ts';
import type { Scenario, WrittenScenario, WrittenSide, WrittenSoldier } from '../schema.ts';
import { troop } from '../troops.ts';
import type { Contents } from './contents.ts';
import type { PlacedSoldier, Sided } from './pieces.ts';
import type { Heading } from './settings.ts';

type Field = Omit<Scenario, 'sides'>;

const SQUAD_NAMES = ['Blue squad', 'Orange squad'] as const;

function on<Piece>(side: Side, placed: readonly Sided<Piece>[]): Piece[] {
  return placed.filter((each) => each.side === side).map(({ piece }) => piece);
}

/** Judged from what is written, since there is no playable scenario yet to ask. */
function needsSuits(field: Field): boolean {
  const isAirless = [field, ...field.zones, ...field.switches].some(({ air }) => air === false);
  const isWeightless = [field, ...field.zones, ...field.switches].some(
    ({ gravity }) => gravity === false,
  );
  return isAirless || (isWeightless && field.map.join('').includes(TERRAIN.space.glyph));
}

function equipped(field: Field, { side, piece, isBare }: PlacedSoldier): Sided<WrittenSoldier> {
  if (!isBare) return { side, piece };
  const { name, at, hero, damage } = piece;
  const usual = troop(hero ? 'leader' : 'rifleman', name, at, needsSuits(field));
  return { side, piece: { ...usual, ...(damage && { damage }) } };
}

/** Default squads, which keep off the squares of the pieces that the map places. */
function defaultSquads(
  field: Field,
  { soldiers, vehicles, deployments }: Contents,
): PerSide<WrittenSoldier[]> {
  const taken = [...soldiers, ...vehicles].map(({ piece }) => piece.at);
  const map = field.map.map((row, y) =>
    [...row].map((glyph, x) => (includes(taken, { x, y }) ? TERRAIN.crate.glyph : glyph)).join(''),
  );
  const squares = allSquares({ width: map[0]?.length ?? 0, height: map.length });
  const startOf = (side: Side): Square[] | undefined => {
    const [first] = [...on(side, soldiers), ...on(side, vehicles)];
    const areas = on(side, soldiers).length > 0 ? [] : on(side, deployments);
    if (areas.length > 0) return squares.filter((at) => areas.some((area) => contains(area, at)));
    return first && squares.toSorted((a, b) => distance(a, first.at) - distance(b, first.at));
  };
  // The second squad starts far from the first, so the side whose place is known goes first.
  const lead = startOf(0) || !startOf(1) ? 0 : 1;
  const { sides } = withDefaultSquads({ ...field, map }, [startOf(lead), startOf(otherSide(lead))]);
  return [sides[lead].soldiers, sides[otherSide(lead)].soldiers];
}

/** Adds both sides. One that has no soldiers gets a default squad. */
export function withForces(
  field: Field,
  contents: Contents,
  headings: readonly Heading[],
): { written: WrittenScenario; warnings: string[] } {
  const soldiers = contents.soldiers.map((soldier) => equipped(field, soldier));
  const unmanned = BOTH_SIDES.filter((side) => on(side, soldiers).length === 0);
  const squads = unmanned.length > 0 ? defaultSquads(field, contents) : undefined;
  const force = (side: Side): WrittenSide => ({
    name: SQUAD_NAMES[side],
    orders: `Rout the enemy${field.objectives.length > 0 ? ', or win by an objective' : ''}.`,
    ...headings[side],
    vehicles: on(side, contents.vehicles),
    soldiers: squads && unmanned.includes(side) ? squads[side] : on(side, soldiers),
  });
  const warnings =
    unmanned.length === BOTH_SIDES.length
      ? ['the map has no soldiers, so each side gets a default squad']
      : unmanned.map((side) => `side ${side + 1} has no soldiers, so it gets a default squad`);
  return { written: { ...field, sides: [force(0), force(1)] }, warnings };
}
