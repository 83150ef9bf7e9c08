import type { Soldier } from '../../battle/state.ts';
import { type Board, terrainAt } from '../../grid/board.ts';
import type { Square } from '../../grid/square.ts';
import { type Dressing, doorRunsAcross, paintDeck, paintDoor } from '../../render/deck/index.ts';
import type { FigureLook } from '../../render/figure/index.ts';
import { type Pen, placed } from '../../render/pen.ts';
import { squaresIn } from '../../scenario/area.ts';
import { lookOf, objectivesOf } from '../../scenario/deploy.ts';
import type { Area, Scenario } from '../../scenario/schema.ts';

export function centredOn(
  pen: Pen,
  { x, y }: Square,
  size: number,
  angle: number,
  paint: () => void,
): void {
  placed(pen, { x: (x + 0.5) * size, y: (y + 0.5) * size }, angle, paint);
}

export function dressingOf(scenario: Scenario): Dressing {
  return { ...lookOf(scenario), objectives: objectivesOf(scenario).map(({ squares }) => squares) };
}

/** Repaints part of a map with its doors shut. The pen's origin is the whole map's corner. */
export function paintRegion(
  pen: Pen,
  board: Board,
  look: Dressing,
  region: Area,
  size: number,
): void {
  placed(pen, { x: region.x * size, y: region.y * size }, 0, () =>
    paintDeck(pen, board, look, region, size),
  );
  for (const at of squaresIn(region).filter((square) => terrainAt(board, square) === 'door')) {
    centredOn(pen, at, size, doorRunsAcross(board, at) ? 0 : Math.PI / 2, () => {
      pen.translate(-size / 2, -size / 2);
      paintDoor(pen, size, 0);
    });
  }
}

/** How a piece looks before the battle begins. */
export function lookOfPiece({
  side,
  crew,
  character,
}: Pick<Soldier, 'side' | 'crew' | 'character'>): FigureLook {
  const { name, hero, armour, weapons, kit, vehicle } = character;
  return {
    name,
    side,
    hero,
    armour,
    weapon: weapons[0]?.id ?? null,
    mods: weapons[0]?.mods ?? [],
    pack: kit.includes('manoeuvring-pack'),
    vehicle: vehicle ? { ...vehicle, crew: crew.length } : null,
    pose: 'standing',
    floating: false,
  };
}
