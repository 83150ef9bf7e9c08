import type { Figure } from '../../battle/figure.ts';
import { distance, isStill, plus } from '../../grid/square.ts';
import {
  badgeSprite,
  baseSprite,
  figureSprite,
  markerSprite,
  ORBIT,
  shadowSprite,
  velocitySprite,
} from '../figure/sprites.ts';
import { ahead, angleOf, ORIGIN } from '../geometry.ts';
import type { Stamp } from '../sprite.ts';
import { angleNow } from './heading.ts';
import { isUnderWay, progressOf, type Stance, type Theatre } from './theatre.ts';

const AT_REST = { alpha: 1, scale: 1, stride: 0, flash: 0, former: null };
const SHADOW_OFFSET = { x: 0.035, y: 0.055 };
const FLOATING_SHADOW_OFFSET = { x: 0.17, y: 0.27 };

export function isFallen({ pose }: Figure): boolean {
  return pose === 'down' || pose === 'dead';
}

/** Everyone on the board, with those still being seen off. */
export function castOf({ picture, leavers }: Theatre): Figure[] {
  const all = [...picture.figures, ...leavers.map(({ figure }) => figure).reverse()];
  return all.filter((figure, index) => all.findIndex(({ id }) => id === figure.id) === index);
}

/** A soldier as the picture has him, bent by each of his acts in turn. */
export function stanceOf(theatre: Theatre, figure: Figure, now: number): Stance {
  const angle = angleNow(theatre, figure, now);
  let stance: Stance = { ...AT_REST, figure, at: figure.at, angle };
  for (const act of theatre.acts) {
    if (act.soldier !== figure.id || !isUnderWay(act, now)) continue;
    stance = { ...stance, ...act.bend(stance, progressOf(act, now)) };
  }
  return stance;
}

export function drawPieces(stamp: Stamp, theatre: Theatre, now: number): void {
  const { markers, active } = theatre.picture;
  const stances = castOf(theatre).map((figure) => stanceOf(theatre, figure, now));
  const fallen = stances.filter(({ figure }) => isFallen(figure));
  const upright = stances.filter(({ figure }) => !isFallen(figure));
  for (const group of [fallen, upright]) {
    for (const stance of group) drawBase(stamp, stance, stance.figure.id === active);
    for (const stance of group) drawBody(stamp, stance);
  }
  for (const { side, at } of markers) {
    // A marker comes up as the soldier it stands for fades.
    const cover = upright.find((stance) => distance(stance.at, at) < 0.3)?.alpha ?? 0;
    stamp(markerSprite(side), { at, alpha: 1 - cover });
  }
  for (const stance of [...fallen, ...upright]) drawSigns(stamp, stance);
}

function drawBase(stamp: Stamp, stance: Stance, isActive: boolean): void {
  const { figure, at, angle, alpha, scale } = stance;
  if (figure.pose === 'dead') return;
  const state = figure.pose === 'down' ? 'down' : isActive ? 'active' : 'waiting';
  stamp(baseSprite(figure.side, state), { at, alpha, scale });
  if (figure.floating && state !== 'down') stamp(ORBIT, { at, angle, alpha, scale });
}

function drawBody(stamp: Stamp, stance: Stance): void {
  const { figure, at, angle, alpha, scale, stride, flash, former } = stance;
  const offset = figure.floating ? FLOATING_SHADOW_OFFSET : SHADOW_OFFSET;
  stamp(shadowSprite(figure), { at: plus(at, offset), angle, scale, alpha: alpha * 0.5 });
  const share = former?.share ?? 0;
  if (former) {
    stamp(figureSprite(former.figure, 0), {
      at,
      angle,
      scale,
      alpha: alpha * Math.min(1, share * 2),
    });
  }
  const body = figureSprite(figure, stride);
  stamp(body, { at, angle, scale, alpha: alpha * Math.min(1, (1 - share) * 2) });
  stamp(body, { at, angle, scale, alpha: alpha * flash, shines: true });
}

function drawSigns(stamp: Stamp, { figure, at, alpha, scale }: Stance): void {
  const { hero, suppression, wound, braced, velocity } = figure;
  if (!isStill(velocity) && !isFallen(figure)) {
    const angle = angleOf(velocity);
    const sprite = velocitySprite(distance(ORIGIN, velocity));
    stamp(sprite, { at: ahead(at, angle, 0.48 + sprite.width / 2), angle, alpha });
  }
  if (hero || suppression > 0 || wound || braced) stamp(badgeSprite(figure), { at, alpha, scale });
}
