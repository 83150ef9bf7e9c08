import type { JSX } from 'preact';
import { BOTH_SIDES, type Side } from '../../battle/state.ts';
import { allSquares, type Board, terrainAt } from '../../grid/board.ts';
import type { Square } from '../../grid/square.ts';
import { doorRunsAcross, paintDeck, paintDoor } from '../../render/deck/index.ts';
import { paintFigure } from '../../render/figure/index.ts';
import { COLOURS, faded, SIDE_COLOURS } from '../../render/palette.ts';
import { createPen, type Pen, placed } from '../../render/pen.ts';
import { boardOf, lookOf } from '../../scenario/deploy.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { Painting } from './painting.tsx';

function centredOn(
  pen: Pen,
  { x, y }: Square,
  size: number,
  angle: number,
  paint: () => void,
): void {
  placed(pen, { x: (x + 0.5) * size, y: (y + 0.5) * size }, angle, paint);
}

function paintDoors(pen: Pen, board: Board, size: number): void {
  for (const at of allSquares(board).filter((square) => terrainAt(board, square) === 'door')) {
    centredOn(pen, at, size, doorRunsAcross(board, at) ? 0 : Math.PI / 2, () => {
      pen.translate(-size / 2, -size / 2);
      paintDoor(pen, size, 0);
    });
  }
}

function paintObjectives(pen: Pen, { objectives }: Scenario, size: number): void {
  pen.strokeStyle = COLOURS.objective;
  pen.fillStyle = faded(COLOURS.objective, 0.2);
  pen.lineWidth = size / 12;
  pen.setLineDash([size / 4, size / 6]);
  for (const { area } of objectives) {
    const box = [area.x * size, area.y * size, area.width * size, area.height * size] as const;
    pen.fillRect(...box);
    pen.strokeRect(...box);
  }
  pen.setLineDash([]);
}

function paintSquad(pen: Pen, scenario: Scenario, board: Board, side: Side, size: number): void {
  for (const { at, hero, armour, weapons } of scenario.sides[side].soldiers) {
    const look = {
      side,
      hero,
      armour,
      weapon: weapons[0]?.id ?? null,
      pose: 'standing',
      floating: false,
    } as const;
    centredOn(pen, at, size, Math.atan2(board.height / 2 - at.y, board.width / 2 - at.x), () => {
      pen.fillStyle = faded(SIDE_COLOURS[side], 0.55);
      pen.beginPath();
      pen.arc(0, 0, size * 0.6, 0, 2 * Math.PI);
      pen.fill();
      paintFigure(pen, look, size);
    });
  }
}

interface Props {
  readonly scenario: Scenario;
  /** The sides whose deployment may be shown. */
  readonly showing?: readonly Side[];
}

/** A scenario's whole map, painted as the battle will be. */
export function MapPicture({ scenario, showing = BOTH_SIDES }: Props): JSX.Element {
  const paint = (pen: Pen, width: number, height: number): void => {
    const board = boardOf(scenario);
    const size = Math.max(1, Math.floor(Math.min(width / board.width, height / board.height)));
    const deckPen = createPen(board.width * size, board.height * size);
    const deck = deckPen.canvas;
    paintDeck(
      deckPen,
      board,
      lookOf(scenario),
      { x: 0, y: 0, width: board.width, height: board.height },
      size,
    );
    pen.translate(Math.floor((width - deck.width) / 2), Math.floor((height - deck.height) / 2));
    pen.drawImage(deck, 0, 0);
    paintDoors(pen, board, size);
    paintObjectives(pen, scenario, size);
    for (const side of showing) paintSquad(pen, scenario, board, side, size);
  };
  return (
    <div class="map-picture">
      <Painting
        class="fill"
        label={`Map of ${scenario.name}`}
        subject={`${scenario.id} ${showing}`}
        paint={paint}
      />
    </div>
  );
}
