import { BOTH_SIDES, type Side } from '../../../battle/state.ts';
import { isCommon } from '../../../space/events.ts';
import type { FightCommand } from '../../../space/prompt.ts';
import type { DuelEvent, DuelEventOf } from '../../../space/ship-duel/events.ts';
import { type Duel, perSide } from '../../../space/ship-duel/state.ts';
import { clamp } from '../../geometry.ts';
import type { Caption, SceneMaker } from '../scene.ts';
import { animate } from './animate.ts';
import { type Canvas, drawChart } from './chart.ts';
import { layoutOf } from './layout.ts';
import { drawMissile, drawSalvo } from './missiles.ts';
import { drawBurnPreview, drawFirePreview, previewedPlaces } from './preview.ts';
import { burningPose, drawShip, restingPose } from './ships.ts';
import type { Show } from './show.ts';
import { TIMES } from './timing.ts';

interface Span {
  readonly start: number;
  readonly duration: number;
}

/** The event on show. */
interface Act extends Span {
  readonly event: DuelEvent;
  readonly before: Duel;
}

const CALLOUT_TIME = 1100;

function rangeCaption(ranges: readonly number[]): string {
  const [least, most] = [Math.round(Math.min(...ranges)), Math.round(Math.max(...ranges))];
  return least === most ? `Range ${least}` : `Range ${least} to ${most}`;
}

export const shipDuelScene: SceneMaker<Duel, DuelEvent> = (_, reducedMotion) => {
  let view: Duel | null = null;
  let aimed: { readonly view: Duel; readonly command: FightCommand } | null = null;
  let act: Act | null = null;
  let salvo: DuelEventOf<'salvoLaunched'> | null = null;
  let effects: (Span & { draw(canvas: Canvas, progress: number): void })[] = [];
  let callouts: (Span & Pick<Caption, 'text' | 'tone'> & { readonly side: Side })[] = [];

  function showAt(clock: number): Show {
    return {
      reducedMotion,
      effect: (delay, duration, draw) => effects.push({ start: clock + delay, duration, draw }),
      callout: (delay, side, text, tone) =>
        callouts.push({ start: clock + delay, duration: CALLOUT_TIME, side, text, tone }),
    };
  }

  function drawDuel(canvas: Canvas, duel: Duel, clock: number): void {
    const { layout, captions } = canvas;
    const [type, time] = [act?.event.type, clock - (act?.start ?? clock)];
    const poses = perSide((side) =>
      act && type === 'burned' && !reducedMotion
        ? burningPose(act.before, duel, side, time)
        : restingPose(duel, side),
    );
    const preview = act ? null : aimed;
    const places = preview
      ? previewedPlaces(preview.view, preview.command)
      : perSide((side) => poses[side].place);
    drawChart(canvas, duel, places);
    const ranges =
      preview?.view.phase === 'helm'
        ? drawBurnPreview(canvas, preview.view, preview.command)
        : [Math.abs(places[0] - places[1])];
    captions.push({
      at: layout.at((places[0] + places[1]) / 2, 0, 0),
      text: rangeCaption(ranges),
      kind: 'callout',
    });
    for (const side of BOTH_SIDES) {
      // A hull shows its damage once the shot has landed.
      const isUnderFire = type === 'torpedoFired' || (type === 'waveMet' && time < TIMES.wave);
      const ship = (isUnderFire && act ? act.before : duel).ships[side];
      const isBreaking =
        act?.event.type === 'shipLost' && act.event.side === side && !reducedMotion;
      drawShip(canvas, ship, side, poses[side], isBreaking ? clamp(time / TIMES.wreck, 0, 1) : 1);
      const said = callouts.findLast((each) => each.side === side && each.start <= clock);
      const at = layout.label(poses[side].place, side);
      captions.push(
        said
          ? { at, text: said.text, tone: said.tone, kind: 'callout' }
          : { at, side, text: ship.name, kind: 'name' },
      );
    }
    if (preview?.view.phase === 'fire') drawFirePreview(canvas, preview.view, preview.command);
    const launching = type === 'missileLaunched' ? duel.launched - 1 : null;
    if (type !== 'missilesFlew' && !duel.result)
      for (const missile of duel.missiles)
        if (missile.id !== launching) drawMissile(canvas, duel, missile);
    if (salvo && type !== 'salvoLaunched') drawSalvo(canvas, duel, salvo);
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
      drawDuel(canvas, view, clock);
      for (const { start, duration, draw } of effects)
        if (clock >= start) draw(canvas, (clock - start) / duration);
      const waiting = callouts.length > 0 ? 'slow' : 'rest';
      return { pace: act || effects.length > 0 ? 'full' : waiting, captions: canvas.captions };
    },
  };
};
