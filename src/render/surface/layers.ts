import type Phaser from 'phaser';
import type { Point } from '../../grid/square.ts';
import type { Camera } from '../camera/camera.ts';
import type { Dressing } from '../deck/index.ts';
import { drawPieces } from '../motion/draw-pieces.ts';
import { castOf, stanceOf } from '../motion/pieces.ts';
import { isUnderWay, progressOf, shakeOf, type Theatre } from '../motion/theatre.ts';
import { type Beam, beamDrawing, beamsOf } from '../overlay/beams.ts';
import { climateDrawings } from '../overlay/climate.ts';
import { dangerDrawings } from '../overlay/danger.ts';
import { drawingsAbove, drawingsBelow } from '../overlay/plan.ts';
import { objectiveDrawing } from '../overlay/regions.ts';
import { watchDrawing } from '../overlay/watch.ts';
import type { DangerMap, Overlay, Picture } from '../stage.ts';
import { createBackdrop } from './backdrop.ts';
import { createDeck } from './chunks.ts';
import { createDoors } from './doors.ts';
import { createFog } from './fog.ts';
import { frameCanvas } from './game.ts';
import { createOutskirts } from './outskirts.ts';
import { DEPTHS, type Shot } from './plate.ts';
import { createSheet } from './sheet.ts';
import { createStamps } from './stamps.ts';

/** Milliseconds for which the zoom and size must hold before textures are baked afresh. */
const STEADY_TIME = 140;
/** Beams are repainted as they move, and are soft anyway, so a square gets only so many pixels. */
const BEAM_PIXELS = 14;

/** Draws a frame of the whole board, and says whether its layers need another. */
export type DrawLayers = (
  theatre: Theatre,
  overlay: Overlay,
  dangerMap: DangerMap | null,
  now: number,
) => boolean;

export function createLayers(
  scene: Phaser.Scene,
  camera: Camera,
  look: Dressing,
  isScenery: boolean,
): DrawLayers {
  const aim = createAim(scene, camera);
  const stamps = createStamps(scene);
  const floor = stamps.layer(DEPTHS.floor);
  const pieces = stamps.layer(DEPTHS.pieces);
  const air = stamps.layer(DEPTHS.effects);
  const backdrop = createBackdrop(scene, look);
  const outskirts = createOutskirts(scene, look.setting);
  const deck = createDeck(scene, look, isScenery);
  const doors = createDoors(floor);
  const fog = createFog(scene);
  let shown: Picture;
  const beams = createSheet(scene, DEPTHS.beams, (all: readonly Beam[]) => all.map(beamDrawing));
  const climate = createSheet(scene, DEPTHS.climate, climateDrawings);
  const danger = createSheet(scene, DEPTHS.danger, dangerDrawings);
  const objectives = createSheet(scene, DEPTHS.objectives, (all: Picture['objectives']) =>
    all.map(objectiveDrawing),
  );
  const watches = createSheet(scene, DEPTHS.watches, (all: Picture['watches']) =>
    all.map((watch) => watchDrawing(watch, shown.board)),
  );
  const below = createSheet(scene, DEPTHS.planBelow, (plan: Overlay) => drawingsBelow(plan, shown));
  const above = createSheet(scene, DEPTHS.planAbove, (plan: Overlay) => drawingsAbove(plan, shown));

  return (theatre, overlay, dangerMap, now) => {
    const { picture, marks, effects, animates } = theatre;
    shown = picture;
    const shot = aim(shakeOf(theatre, now), now);
    stamps.begin(shot);
    backdrop(shot);
    outskirts(picture.board, shot);
    const isSharpening = deck(picture.board, shot);
    for (const mark of marks) if (mark.start <= now) floor(mark.sprite, mark.placement);
    doors(theatre, now);
    const isFading = fog(picture, now, animates);
    const stances = castOf(theatre).map((figure) => stanceOf(theatre, figure, now));
    beams(beamsOf(picture.board, stances), { ...shot, pixels: BEAM_PIXELS });
    climate(picture.board, shot);
    danger(dangerMap, shot);
    objectives(picture.objectives, shot);
    watches(picture.watches, shot);
    below(overlay, shot);
    drawPieces(pieces, picture, stances);
    above(overlay, shot);
    for (const effect of effects) {
      if (isUnderWay(effect, now)) effect.draw(air, progressOf(effect, now));
    }
    return isSharpening || isFading || !shot.steady;
  };
}

/** Sizes the canvas in device pixels, and points Phaser's camera where ours looks. */
function createAim(scene: Phaser.Scene, camera: Camera): (shake: Point, now: number) => Shot {
  let framing = '';
  let steadyFrom = 0;

  return (shake, now) => {
    const viewport = camera.viewport();
    const view = camera.view();
    const inPixels = (length: number): number => Math.round(length * viewport.ratio);
    const [width, height] = [inPixels(viewport.width), inPixels(viewport.height)];
    const pixels = Math.max(1, inPixels(view.scale));
    const wanted = `${width} ${height} ${pixels}`;
    if (wanted !== framing) {
      steadyFrom = framing ? now + STEADY_TIME : now;
      framing = wanted;
    }
    const x = -inPixels(view.x + shake.x * view.scale) / pixels - 0.5;
    const y = -inPixels(view.y + shake.y * view.scale) / pixels - 0.5;
    const visible = frameCanvas(scene, viewport, pixels, { x, y });
    return { visible, pixels, steady: now >= steadyFrom };
  };
}
