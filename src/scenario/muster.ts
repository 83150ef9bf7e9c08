import { BOTH_SIDES, isVehicle, type Side, type Soldier, type SoldierId } from '../battle/state.ts';
import { spelt } from '../files/words.ts';
import type { Board } from '../grid/board.ts';
import { BEARINGS, COMPASS, minus, type Square, STILL, same, type Vector } from '../grid/square.ts';
import { bareCharacter } from '../roster/bare.ts';
import type { Character } from '../roster/character.ts';
import type { Force, Scenario } from './schema.ts';

interface Placed {
  readonly side: Side;
  readonly at: Square;
  readonly facing: Vector | undefined;
  readonly character: Character;
}

function piecesOf({ soldiers, vehicles, motivation }: Force, side: Side): Placed[] {
  return [
    ...soldiers.map(({ at, ...written }) => ({
      side,
      at,
      facing: undefined,
      character: { ...written, ...(motivation && { motivation }) },
    })),
    ...vehicles.map(({ at, facing, name, levels, ...vehicle }) => ({
      side,
      at,
      facing: facing && COMPASS[BEARINGS.indexOf(facing)],
      character: { ...bareCharacter(name, levels), vehicle },
    })),
  ];
}

function everyone({ sides }: Scenario): (Placed & { readonly id: SoldierId })[] {
  return BOTH_SIDES.flatMap((side) => piecesOf(sides[side], side)).map((piece, id) => ({
    ...piece,
    id,
  }));
}

/** Those who answer to a name, however it is typed. */
export function soldiersNamed(scenario: Scenario, name: string): Pick<Soldier, 'id' | 'side'>[] {
  return everyone(scenario).filter(
    (piece) => !isVehicle(piece) && spelt(name, [piece.character.name]),
  );
}

/** Both sides' pieces as they begin. A soldier written on a vehicle's square is aboard it. */
export function muster(
  scenario: Scenario,
  board: Board,
  sheetFor: (character: Character) => object,
): Soldier[] {
  const centre = { x: Math.floor(board.width / 2), y: Math.floor(board.height / 2) };
  const pieces = everyone(scenario);
  return pieces.map((piece): Soldier => {
    const { at, facing, character } = piece;
    const others = pieces.filter((other) => other !== piece && same(other.at, at));
    return {
      ...piece,
      status: !isVehicle(piece) && others.some(isVehicle) ? 'aboard' : 'fighting',
      crew: isVehicle(piece)
        ? others.map((hand) => ({ id: hand.id, character: hand.character }))
        : [],
      facing: facing ?? (same(at, centre) ? { x: 1, y: 0 } : minus(centre, at)),
      velocity: STILL,
      moved: false,
      pinned: false,
      lit: false,
      flashed: false,
      breached: false,
      gasps: 0,
      sheet: sheetFor(character),
    };
  });
}
