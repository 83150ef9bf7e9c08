import { BOTH_SIDES, type PerSide, type Side } from '../../../battle/state.ts';
import { clamp } from '../../../numbers/range.ts';
import type { FightCommand } from '../../../space/prompt.ts';
import type { DuelEvent, DuelEventOf } from '../../../space/ship-duel/events.ts';
import { type Duel, perSide } from '../../../space/ship-duel/state.ts';
import type { Span } from '../../motion/theatre.ts';
import type { Caption } from '../scene.ts';
import { type Canvas, drawChart } from './chart.ts';
import { drawMissile, drawSalvo } from './missile-spots.ts';
import { drawBurnPreview, drawFirePreview, previewedPlaces } from './preview.ts';
import { burningPose, drawShip, type Pose, restingPose } from './ships.ts';
import { TIMES } from './timing.ts';

/** All that one frame shows, but for its passing effects. */
export interface Picture {
  readonly duel: Duel;
  readonly clock: number;
  readonly reducedMotion: boolean;
  /** The event on show. */
  readonly act: (Span & { readonly event: DuelEvent; readonly before: Duel }) | null;
  readonly aimed: { readonly view: Duel; readonly command: FightCommand } | null;
  /** One that has been launched, and has yet to make its run. */
  readonly salvo: DuelEventOf<'salvoLaunched'> | null;
  readonly callouts: readonly (Span & Pick<Caption, 'text' | 'tone'> & { readonly side: Side })[];
}

function poseOf({ duel, act, clock, reducedMotion }: Picture, side: Side): Pose {
  const isBurning = act?.event.type === 'burned' && !reducedMotion;
  return isBurning
    ? burningPose(act.before, duel, side, clock - act.start)
    : restingPose(duel, side);
}

function drawRange(canvas: Canvas, { duel, aimed }: Picture, poses: PerSide<Pose>): void {
  const places = aimed
    ? previewedPlaces(aimed.view, aimed.command)
    : perSide((side) => poses[side].place);
  drawChart(canvas, duel, places);
  const ranges =
    aimed?.view.phase === 'helm'
      ? drawBurnPreview(canvas, aimed.view, aimed.command)
      : [Math.abs(places[0] - places[1])];
  const [least, most] = [Math.round(Math.min(...ranges)), Math.round(Math.max(...ranges))];
  canvas.captions.push({
    at: canvas.layout.at((places[0] + places[1]) / 2, 0, 0),
    text: least === most ? `Range ${least}` : `Range ${least} to ${most}`,
    kind: 'callout',
  });
}

function drawSide(canvas: Canvas, picture: Picture, side: Side, pose: Pose): void {
  const { duel, act, clock, callouts, reducedMotion } = picture;
  const [event, time] = [act?.event, clock - (act?.start ?? clock)];
  // A hull shows its damage once the shot has landed.
  const isUnderFire =
    event?.type === 'torpedoFired' || (event?.type === 'waveMet' && time < TIMES.wave);
  const ship = (act && isUnderFire ? act.before : duel).ships[side];
  const isBreaking = event?.type === 'shipLost' && event.side === side && !reducedMotion;
  drawShip(canvas, ship, side, pose, isBreaking ? clamp(time / TIMES.wreck, 0, 1) : 1);
  const said = callouts.findLast((each) => each.side === side && each.start <= clock);
  const at = canvas.layout.label(pose.place, side);
  canvas.captions.push(
    said
      ? { at, text: said.text, tone: said.tone, kind: 'callout' }
      : { at, side, text: ship.name, kind: 'name' },
  );
}

/** Those that the event on show is flying are left to its effects. */
function drawWaitingMissiles(canvas: Canvas, { duel, act, salvo }: Picture): void {
  const type = act?.event.type;
  if (type === 'missilesFlew' || duel.result) return;
  const launching = type === 'missileLaunched' ? duel.launched - 1 : null;
  for (const missile of duel.missiles)
    if (missile.id !== launching) drawMissile(canvas, duel, missile);
  if (salvo && type !== 'salvoLaunched') drawSalvo(canvas, duel, salvo);
}

export function drawPicture(canvas: Canvas, picture: Picture): void {
  const { aimed } = picture;
  const poses = perSide((side) => poseOf(picture, side));
  drawRange(canvas, picture, poses);
  for (const side of BOTH_SIDES) drawSide(canvas, picture, side, poses[side]);
  if (aimed?.view.phase === 'fire') drawFirePreview(canvas, aimed.view, aimed.command);
  drawWaitingMissiles(canvas, picture);
}
