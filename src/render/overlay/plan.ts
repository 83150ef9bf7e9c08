import type { Drawing } from '../sprite.ts';
import type { Overlay, Picture } from '../stage.ts';
import { rayDrawing, shieldDrawing, shotDrawing, sightLineDrawing } from './fire.ts';
import { intentDrawing } from './intent.ts';
import { ghostDrawing, slideDrawing } from './momentum.ts';
import {
  areaDrawing,
  blastDrawing,
  choicesDrawing,
  cursorDrawing,
  reachDrawing,
  washDrawing,
} from './regions.ts';
import { flightDrawing, onwardDrawing, pathDrawing } from './routes.ts';
import { watchDrawing } from './watch.ts';

/** The parts of an overlay that lie on the deck, under the soldiers. */
export function drawingsBelow(overlay: Overlay, { board, figures, active }: Picture): Drawing[] {
  const own = figures.filter(({ id }) => id === active).map(({ at }) => at);
  const { reach, watch, blast, choices, cursor, sightLines = [], onward, path, slide } = overlay;
  const { washes = [], rays = [], slides = [] } = overlay;
  return [
    ...washes.map(washDrawing),
    overlay.area && areaDrawing(overlay.area),
    reach?.length ? reachDrawing(reach, own) : undefined,
    watch && watchDrawing(watch, board),
    blast && blastDrawing(blast.squares),
    choices && choicesDrawing(choices),
    cursor && cursorDrawing(cursor),
    ...sightLines.map((line) => sightLineDrawing(line, board)),
    ...rays.map(rayDrawing),
    ...slides.map(slideDrawing),
    onward && onwardDrawing(onward),
    path && pathDrawing(path),
    slide && slideDrawing(slide),
  ].filter((drawing) => drawing !== undefined);
}

/** The parts of an overlay that no soldier may hide. */
export function drawingsAbove(overlay: Overlay, { board }: Picture): Drawing[] {
  const { intent, ghost, blast, shot, sightLines = [] } = overlay;
  return [
    intent && intentDrawing(intent),
    ghost && ghostDrawing(ghost),
    blast && flightDrawing(blast.flight),
    shot && shotDrawing(shot, board),
    ...sightLines.map(shieldDrawing),
  ].filter((drawing) => drawing !== undefined);
}
