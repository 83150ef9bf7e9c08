import { isCommon } from '../../../space/events.ts';
import type { DuelEvent } from '../../../space/ship-duel/events.ts';
import type { Duel } from '../../../space/ship-duel/state.ts';
import type { Span } from '../../motion/theatre.ts';
import type { SceneMaker } from '../scene.ts';
import { animate } from './animate.ts';
import type { Canvas } from './chart.ts';
import { layoutOf } from './layout.ts';
import { drawPicture, type Picture } from './picture.ts';
import type { Show } from './show.ts';

const CALLOUT_TIME = 1100;

export const shipDuelScene: SceneMaker<Duel, DuelEvent> = (_, reducedMotion) => {
  let view: Duel | null = null;
  let aimed: Picture['aimed'] = null;
  let act: Picture['act'] = null;
  let salvo: Picture['salvo'] = null;
  let effects: (Span & { draw(canvas: Canvas, progress: number): void })[] = [];
  let callouts: Picture['callouts'][number][] = [];

  function showAt(clock: number): Show {
    return {
      reducedMotion,
      effect: (delay, duration, draw) => effects.push({ start: clock + delay, duration, draw }),
      callout: (delay, side, text, tone) =>
        callouts.push({ start: clock + delay, duration: CALLOUT_TIME, side, text, tone }),
    };
  }

  return {
    cut(next) {
      [view, aimed, act, salvo, effects, callouts] = [next, null, null, null, [], []];
    },
    aim(next, command) {
      aimed = command && !next.result ? { view: next, command } : null;
    },
    begin({ event, before, after }, clock) {
      [view, aimed] = [after, null];
      if (isCommon(event)) return 0;
      salvo = event.type === 'salvoLaunched' ? event : null;
      const duration = animate(showAt(clock), event, before, after);
      act = { event, before, start: clock, duration };
      return duration;
    },
    draw({ stamp, size, clock }) {
      if (!view) return { pace: 'rest', captions: [] };
      const isLive = ({ start, duration }: Span): boolean => clock < start + duration;
      [effects, callouts] = [effects.filter(isLive), callouts.filter(isLive)];
      if (act && !isLive(act)) act = null;
      const canvas: Canvas = { stamp, layout: layoutOf(size, view.lane), captions: [] };
      drawPicture(canvas, { duel: view, aimed, act, salvo, callouts, clock, reducedMotion });
      for (const { start, duration, draw } of effects)
        if (clock >= start) draw(canvas, (clock - start) / duration);
      const waiting = callouts.length > 0 ? 'slow' : 'rest';
      return { pace: act || effects.length > 0 ? 'full' : waiting, captions: canvas.captions };
    },
  };
};
