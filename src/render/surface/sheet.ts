import type Phaser from 'phaser';
import { type Box, boxAround, overlap } from '../geometry.ts';
import { createPen } from '../pen.ts';
import type { Drawing } from '../sprite.ts';
import { createPlate, type Shot } from './plate.ts';

/** From the centre of a square to the far edge of its neighbour. */
const MARGIN = 1.5;
/** The share of the screen painted beyond each edge, so that a pan seldom needs a repaint. */
const OVERHANG = 0.15;

/**
 * A layer of drawings, painted at the screen's own resolution and no larger than they need. It is
 * repainted only when its content changes, or the camera shows more of it. A zoom stretches it until
 * that is over.
 */
export function createSheet<Content>(
  scene: Phaser.Scene,
  depth: number,
  drawingsOf: (content: Content) => readonly Drawing[],
): (content: Content, shot: Shot) => void {
  const plate = createPlate(scene, depth);
  let shown: { content: Content; drawings: readonly Drawing[]; bounds: Box | null } | null = null;
  let painted: { readonly box: Box; readonly pixels: number } | null = null;

  return (content, { visible, pixels, steady }) => {
    // Every event brings a picture made afresh, though most of it is as it was.
    if (shown && shown.content !== content && isAlike(shown.content, content))
      shown.content = content;
    if (!shown || shown.content !== content) {
      const drawings = drawingsOf(content);
      const extent = drawings.flatMap((drawing) => drawing.extent);
      shown = { content, drawings, bounds: extent.length > 0 ? boxAround(extent, MARGIN) : null };
      painted = null;
    }
    const needed = shown.bounds && overlap(shown.bounds, visible);
    if (!shown.bounds || !needed) {
      plate.hide();
      painted = null;
      return;
    }
    const serves = painted && contains(painted.box, onWholeSquares(needed));
    if (serves && (painted?.pixels === pixels || !steady)) return;
    const box = onWholeSquares(overlap(shown.bounds, withOverhang(visible)) ?? needed);
    const pen = createPen(box.width * pixels, box.height * pixels);
    pen.scale(pixels, pixels);
    pen.translate(-box.x, -box.y);
    for (const drawing of shown.drawings) {
      pen.save();
      drawing.paint(pen);
      pen.restore();
    }
    plate.load(pen);
    plate.cover(box);
    painted = { box, pixels };
  };
}

function isAlike<Content>(a: Content, b: Content): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function withOverhang({ x, y, width, height }: Box): Box {
  const [across, down] = [width * OVERHANG, height * OVERHANG];
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

function onWholeSquares(box: Box): Box {
  const x = Math.floor(box.x + 0.5) - 0.5;
  const y = Math.floor(box.y + 0.5) - 0.5;
  const width = Math.ceil(box.x + box.width - x);
  return { x, y, width, height: Math.ceil(box.y + box.height - y) };
}

function contains(outer: Box, inner: Box): boolean {
  const shared = overlap(outer, inner);
  return shared?.width === inner.width && shared.height === inner.height;
}
