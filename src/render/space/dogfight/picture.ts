import type { Point } from '../../../grid/square.ts';
import type { Intent } from '../../../space/dogfight/intent.ts';
import { type Craft, isFlying, isStation, speedOf } from '../../../space/dogfight/state.ts';
import { ahead, ORIGIN } from '../../geometry.ts';
import { SIDE_COLOURS } from '../../palette.ts';
import type { Stamp } from '../../sprite.ts';
import type { Caption, Frame, Scene } from '../scene.ts';
import { drawAim, drawCraft, drawDecoy, drawTraces } from './draw.ts';
import { drawMissile } from './effects.ts';
import { isUnderWay } from './flight.ts';
import { FIELD, sizeOf } from './formation.ts';
import { bar } from './props.ts';
import { poseOf, type Sky } from './sky.ts';
import { TIMES } from './timing.ts';

const BAR = { length: 1.6, empty: '#26374a' } as const;

/** The field in a frame: upright in a tall one, and as large as will fit. */
interface Lens {
  readonly zoom: number;
  readonly stamp: Stamp;
  show(at: Point): Point;
}

function lensFor({ size, stamp }: Frame): Lens {
  const turn = size.y > size.x ? -Math.PI / 2 : 0;
  const zoom = Math.min(Math.max(size.x, size.y) / FIELD.x, Math.min(size.x, size.y) / FIELD.y);
  const show = ({ x, y }: Point): Point => ahead(ORIGIN, turn, x * zoom, y * zoom);
  return {
    zoom,
    show,
    stamp(sprite, { at, angle = 0, scale = 1, stretch = scale, ...rest }) {
      stamp(sprite, {
        ...rest,
        at: show(at),
        angle: angle + turn,
        scale: scale * zoom,
        stretch: stretch * zoom,
      });
    },
  };
}

/** Draws a craft's hull bar, and returns its words. Both stay upright. */
function label(frame: Frame, lens: Lens, sky: Sky, craft: Craft): Caption[] {
  const { x, y } = lens.show(poseOf(sky, craft.id, frame.clock).at);
  const clear = lens.zoom * sizeOf(sky.view) * (isStation(craft) ? 2.4 : 1.85);
  const callouts = sky.callouts
    .filter((each) => each.craft === craft.id && each.start <= frame.clock)
    .map(({ text, tone }): Caption => ({ kind: 'callout', text, tone, at: { x, y: y - clear } }));
  if (!isFlying(craft)) return callouts;
  const left = (BAR.length * craft.hull) / craft.sheet.hull;
  frame.stamp(bar(BAR.empty), { at: { x, y: y + clear }, stretch: BAR.length });
  frame.stamp(bar(SIDE_COLOURS[craft.side]), {
    at: { x: x - (BAR.length - left) / 2, y: y + clear },
    stretch: left,
  });
  const text = isStation(craft) ? craft.name : `${craft.name} · ${speedOf(craft)} m/s`;
  return [{ kind: 'name', text, side: craft.side, at: { x, y: y + clear + 0.38 } }, ...callouts];
}

/** Draws one frame of the fight, and lets go of effects and callouts that are over. */
export function drawSky(frame: Frame, sky: Sky, intent: Intent | null): ReturnType<Scene['draw']> {
  const { clock } = frame;
  const lens = lensFor(frame);
  const { stamp } = lens;
  sky.effects = sky.effects.filter(({ start, duration }) => clock < start + duration);
  sky.callouts = sky.callouts.filter(({ start }) => clock < start + TIMES.callout);
  const isBusy = sky.effects.length > 0 || sky.routes.some((route) => isUnderWay(route, clock));
  const flicker = isBusy && !sky.reducedMotion ? 1 + Math.sin(clock / 23) * 0.1 : 1;
  const shown = sky.view.craft.map((craft) =>
    craft.id === intent?.craft.id ? intent.craft : craft,
  );
  for (const craft of shown) drawTraces(stamp, sky, craft, clock);
  if (intent) drawAim(stamp, sky, intent, clock);
  for (const craft of shown) drawCraft(stamp, sky, craft, clock, flicker);
  if (sky.decoy && clock >= sky.decoy.from) drawDecoy(stamp, sky.decoy.at);
  if (sky.missile && clock >= sky.missile.from) drawMissile(stamp, sky.missile.pose);
  for (const { start, duration, draw } of sky.effects)
    if (clock >= start) draw(stamp, (clock - start) / duration);
  const captions = shown.flatMap((craft) => label(frame, lens, sky, craft));
  if (isBusy) return { pace: 'full', captions };
  return { pace: sky.callouts.length > 0 ? 'slow' : 'rest', captions };
}
