import { isFallen } from '../../battle/figure.ts';
import { distance, isStill, plus } from '../../grid/square.ts';
import { CHASSIS } from '../../roster/vehicles.ts';
import {
  badgeSprite,
  baseSprite,
  figureSprite,
  markerSprite,
  ORBIT,
  SWITCH,
  shadowSprite,
  velocitySprite,
  weaponSprite,
} from '../figure/sprites.ts';
import { ahead, angleOf, ORIGIN } from '../geometry.ts';
import { COLOURS } from '../palette.ts';
import type { Stamp } from '../sprite.ts';
import type { Picture } from '../stage.ts';
import { damageSprite, FRONT, mountsSprite, seatsSprite, WRECKAGE } from '../vehicle/sprites.ts';
import { isFlying } from './pieces.ts';
import { halo } from './props.ts';
import type { Stance } from './theatre.ts';

const SHADOW_OFFSET = { x: 0.035, y: 0.055 };
const FLOATING_SHADOW_OFFSET = { x: 0.17, y: 0.27 };
const FLYING_SHADOW_OFFSET = { x: 0.3, y: 0.44 };
const SEATS_OFFSET = { x: -0.3, y: 0.48 };
/** A hull would hide a ring of the usual size. */
const VEHICLE_RING = 1.2;
/** A wreck has fallen in on itself, and its turret is knocked askew. */
const WRECKED = { scale: 0.84, traverse: 0.9 };

export function drawPieces(stamp: Stamp, picture: Picture, stances: readonly Stance[]): void {
  const { markers, active, switches, dropped } = picture;
  const fallen = stances.filter(({ figure }) => isFallen(figure));
  const upright = stances.filter(({ figure }) => !isFallen(figure));
  const flying = upright.filter(({ figure }) => isFlying(figure));
  const drawGroup = (group: readonly Stance[], underfoot: Picture['dropped'] = []): void => {
    for (const stance of group) drawBase(stamp, stance, stance.figure.id === active);
    drawDropped(stamp, underfoot);
    for (const stance of group) drawBody(stamp, stance);
  };
  for (const at of switches) stamp(SWITCH, { at });
  drawGroup(fallen);
  drawGroup(
    upright.filter((stance) => !flying.includes(stance)),
    dropped,
  );
  drawGroup(flying);
  for (const { side, at } of markers) {
    // A marker comes up as the soldier it stands for fades.
    const cover = upright.find((stance) => distance(stance.at, at) < 0.3)?.alpha ?? 0;
    stamp(markerSprite(side), { at, alpha: 1 - cover });
  }
  for (const stance of [...fallen, ...upright]) drawSigns(stamp, stance);
}

/** Each lies toward a corner, so that it still shows under whoever dropped it. */
function drawDropped(stamp: Stamp, dropped: Picture['dropped']): void {
  dropped.forEach(({ at: square, item }, index) => {
    const at = plus(square, { x: -0.24, y: 0.38 });
    stamp(halo(COLOURS.bright), { at, scale: 0.9, alpha: 0.3 });
    stamp(weaponSprite(item), { at, angle: 0.45 - (index % 3) * 0.4, scale: 1.2 });
  });
}

function drawBase(stamp: Stamp, stance: Stance, isActive: boolean): void {
  const { figure, at, angle, alpha } = stance;
  const scale = stance.scale * (figure.vehicle ? VEHICLE_RING : 1);
  if (figure.vehicle && isFallen(figure)) stamp(WRECKAGE, { at, alpha });
  if (figure.pose === 'dead') return;
  const state = figure.pose === 'down' ? 'down' : isActive ? 'active' : 'waiting';
  stamp(baseSprite(figure.side, state), { at, alpha, scale });
  if (figure.floating && state !== 'down') stamp(ORBIT, { at, angle, alpha, scale });
}

function drawBody(stamp: Stamp, stance: Stance): void {
  const { figure, at, angle, alpha, stride, flash, former } = stance;
  const { vehicle } = figure;
  const isWreck = vehicle !== null && isFallen(figure);
  const scale = stance.scale * (isWreck ? WRECKED.scale : 1);
  const lifted = figure.floating ? FLOATING_SHADOW_OFFSET : SHADOW_OFFSET;
  const offset = isFlying(figure) ? FLYING_SHADOW_OFFSET : lifted;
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
  if (!vehicle) return;
  const traverse = isWreck ? WRECKED.traverse : stance.traverse;
  stamp(mountsSprite(figure, vehicle), { at, angle: angle + traverse, scale, alpha });
  if (isWreck) stamp(damageSprite(figure.pose === 'dead'), { at, angle, alpha });
}

function drawSigns(stamp: Stamp, { figure, at, angle, alpha, scale }: Stance): void {
  const { hero, suppression, wound, braced, breached, velocity, vehicle } = figure;
  if (vehicle && !isFallen(figure)) {
    stamp(FRONT, { at, angle, alpha });
    if (CHASSIS[vehicle.kind].seats > 0) {
      stamp(seatsSprite(figure.side, vehicle), { at: plus(at, SEATS_OFFSET), alpha });
    }
  }
  if (!isStill(velocity) && !isFallen(figure)) {
    const heading = angleOf(velocity);
    const sprite = velocitySprite(distance(ORIGIN, velocity));
    stamp(sprite, { at: ahead(at, heading, 0.48 + sprite.width / 2), angle: heading, alpha });
  }
  const hasSigns = hero || suppression > 0 || wound || braced || breached;
  if (isFallen(figure) ? figure.pose === 'down' && !vehicle : hasSigns) {
    stamp(badgeSprite(figure), { at, alpha, scale });
  }
}
