import type { JSX } from 'preact';
import type { Side } from '../../../battle/state.ts';
import { boardFromRows } from '../../../grid/board.ts';
import { TERRAIN, type Terrain } from '../../../grid/terrain.ts';
import { paintFigure } from '../../../render/figure/index.ts';
import type { Pen } from '../../../render/pen.ts';
import type { Character } from '../../../roster/character.ts';
import type { Setting } from '../../../scenario/look.ts';
import { lookOfPiece, paintRegion } from '../../parts/map-painters.ts';
import { Painting } from '../../parts/painting.tsx';

/** What lies to either side of a terrain in its picture, so that it is seen as it is used. */
const FLANKS: Readonly<Partial<Record<Terrain, Terrain>>> = {
  wall: 'wall',
  door: 'wall',
  aperture: 'wall',
  partition: 'partition',
  barrier: 'barrier',
  rail: 'rail',
  space: 'space',
};

export function TerrainSwatch({
  terrain,
  setting,
}: {
  readonly terrain: Terrain;
  readonly setting: Setting;
}): JSX.Element {
  const paint = (pen: Pen, size: number): void => {
    const flank = TERRAIN[FLANKS[terrain] ?? 'floor'].glyph;
    const open = TERRAIN[terrain === 'space' ? 'space' : 'floor'].glyph.repeat(5);
    const rows = [
      open,
      open,
      flank.repeat(2) + TERRAIN[terrain].glyph + flank.repeat(2),
      open,
      open,
    ];
    const board = boardFromRows(rows, () => ({ gravity: true, air: true, light: true }));
    pen.translate(-2 * size, -2 * size);
    paintRegion(
      pen,
      board,
      { setting, stencils: [], objectives: [] },
      { x: 2, y: 2, width: 1, height: 1 },
      size,
    );
  };
  return <Painting class="editor-swatch" subject={terrain + setting} paint={paint} />;
}

export function PieceSwatch({
  character,
  side,
}: {
  readonly character: Character;
  readonly side: Side;
}): JSX.Element {
  const look = lookOfPiece({ side, character, crew: [] });
  const paint = (pen: Pen, size: number): void => {
    // Off centre, to leave room for a gun.
    const aside = character.vehicle ? 0 : 0.08;
    pen.translate(size * (0.5 - aside), size * (0.5 + aside));
    pen.rotate(-Math.PI / 4);
    paintFigure(pen, look, size * (character.vehicle ? 0.66 : 0.8));
  };
  return <Painting class="editor-swatch piece" subject={JSON.stringify(look)} paint={paint} />;
}
