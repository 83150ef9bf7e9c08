import { isFallen } from '../../battle/figure.ts';
import { same } from '../../grid/square.ts';
import { bearing } from '../geometry.ts';
import { aimPoint } from '../lean.ts';
import type { Overlay } from '../stage.ts';
import { faceAsPictured, turnTo } from './heading.ts';
import type { Theatre } from './theatre.ts';

const TURN_TIME = 130;

/** Turns the shooter of a previewed shot to his target, or back again when there is none. */
export function takeAim(
  theatre: Theatre,
  shot: Overlay['shot'],
  now: number,
  atOnce: boolean,
): void {
  const span = { start: atOnce ? now - TURN_TIME : now, duration: TURN_TIME };
  // A vehicle's hull stays as it is, since which way that faces is a matter for the rules.
  const shooter = theatre.picture.figures.find(
    (figure) => shot && same(figure.at, shot.shooter) && !isFallen(figure) && !figure.vehicle,
  );
  const former = theatre.aiming;
  theatre.aiming = shooter?.id ?? null;
  if (former !== null && former !== theatre.aiming) faceAsPictured(theatre, span);
  if (!shot || !shooter) return;
  const angle = bearing(shot.from, aimPoint(theatre.picture.board, shot.from, shot.to));
  if (theatre.headings.get(shooter.id)?.to !== angle) turnTo(theatre, shooter, angle, span);
}
