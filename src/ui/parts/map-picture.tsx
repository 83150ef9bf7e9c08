import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BOTH_SIDES, isFighting, type Side, type Soldier } from '../../battle/state.ts';
import type { Board } from '../../grid/board.ts';
import { paintFigure } from '../../render/figure/index.ts';
import { angleOf, ORIGIN } from '../../render/geometry.ts';
import { climateDrawings } from '../../render/overlay/climate.ts';
import { COLOURS, faded, SIDE_COLOURS } from '../../render/palette.ts';
import { createPen, fill, oval, type Pen } from '../../render/pen.ts';
import { paintVeils, veilsOf } from '../../render/veil.ts';
import { boardOf } from '../../scenario/deploy.ts';
import { muster } from '../../scenario/muster.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { centredOn, dressingOf, lookOfPiece, paintRegion } from './map-painters.ts';
import { Painting } from './painting.tsx';

function paintObjectives(pen: Pen, { objectives }: Scenario, size: number): void {
  pen.strokeStyle = COLOURS.objective;
  pen.fillStyle = faded(COLOURS.objective, 0.2);
  pen.lineWidth = size / 12;
  pen.setLineDash([size / 4, size / 6]);
  for (const area of objectives.flatMap((each) => ('area' in each ? each.area : []))) {
    const box = [area.x * size, area.y * size, area.width * size, area.height * size] as const;
    pen.fillRect(...box);
    pen.strokeRect(...box);
  }
  pen.setLineDash([]);
}

/** Darkness, and the marks of vacuum and weightlessness. */
function paintConditions(pen: Pen, board: Board, size: number): void {
  const { canvas } = paintVeils(board, veilsOf(board, null));
  pen.drawImage(canvas, 0, 0, board.width * size, board.height * size);
  centredOn(pen, ORIGIN, size, 0, () => {
    pen.scale(size, size);
    pen.lineCap = 'round';
    for (const drawing of climateDrawings(board)) drawing.paint(pen);
  });
}

function paintPiece(pen: Pen, piece: Soldier, size: number): void {
  const { side, at, facing, character } = piece;
  centredOn(pen, at, size, angleOf(facing), () => {
    fill(pen, oval(0, 0, size * (character.vehicle ? 0.72 : 0.6)), faded(SIDE_COLOURS[side], 0.55));
    paintFigure(pen, lookOfPiece(piece), size);
  });
}

function paintMap(pen: Pen, scenario: Scenario, showing: readonly Side[]): void {
  const { width, height } = pen.canvas;
  const board = boardOf(scenario);
  const size = Math.max(1, Math.floor(Math.min(width / board.width, height / board.height)));
  const deckPen = createPen(board.width * size, board.height * size);
  const deck = deckPen.canvas;
  const whole = { x: 0, y: 0, width: board.width, height: board.height };
  paintRegion(deckPen, board, dressingOf(scenario), whole, size);
  pen.reset();
  pen.translate(Math.floor((width - deck.width) / 2), Math.floor((height - deck.height) / 2));
  pen.drawImage(deck, 0, 0);
  paintConditions(pen, board, size);
  paintObjectives(pen, scenario, size);
  for (const piece of muster(scenario, board, () => ({})).filter(isFighting)) {
    if (showing.includes(piece.side)) paintPiece(pen, piece, size);
  }
}

interface Props {
  readonly scenario: Scenario;
  /** The sides whose deployment may be shown. */
  readonly showing?: readonly Side[];
}

/** A scenario's whole map, painted as the battle will be. */
export function MapPicture({ scenario, showing = BOTH_SIDES }: Props): JSX.Element {
  // A task for each picture, so that a screen with a dozen can be used while they come in.
  const paint = (pen: Pen): void => {
    setTimeout(() => pen.canvas.isConnected && paintMap(pen, scenario, showing));
  };
  return (
    <div class="map-picture">
      <Painting
        class="fill"
        label={`Map of ${scenario.name}`}
        subject={useMemo(() => ({}), [scenario, showing.join()])}
        paint={paint}
      />
    </div>
  );
}
