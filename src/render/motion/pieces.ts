import { type Figure, isFallen } from '../../battle/figure.ts';
import { CHASSIS } from '../../roster/vehicles.ts';
import { firingPose } from '../figure/skeleton.ts';
import { angleNow } from './heading.ts';
import { isUnderWay, progressOf, type Stance, type Theatre } from './theatre.ts';

const AT_REST = { traverse: 0, alpha: 1, scale: 1, stride: 0, flash: 0, former: null };

export function isFlying(figure: Figure): boolean {
  return figure.vehicle !== null && CHASSIS[figure.vehicle.kind].flies && !isFallen(figure);
}

/** Everyone on the board, with those still being seen off. */
export function castOf({ picture, leavers }: Theatre): Figure[] {
  const all = [...picture.figures, ...leavers.map(({ figure }) => figure).reverse()];
  return all.filter((figure, index) => all.findIndex(({ id }) => id === figure.id) === index);
}

/** A soldier as the picture has him, bent by each of his acts in turn. */
export function stanceOf(theatre: Theatre, figure: Figure, now: number): Stance {
  const angle = angleNow(theatre, figure, now);
  const posed = figure.id === theatre.aiming ? { ...figure, pose: firingPose(figure) } : figure;
  let stance: Stance = { ...AT_REST, figure: posed, at: figure.at, angle };
  for (const act of theatre.acts) {
    if (act.soldier !== figure.id || !isUnderWay(act, now)) continue;
    stance = { ...stance, ...act.bend(stance, progressOf(act, now)) };
  }
  return stance;
}
