import type { JSX } from 'preact';
import type { Figure } from '../../battle/figure.ts';
import { paintFigure } from '../../render/figure/index.ts';
import { Painting } from './painting.tsx';

export function Portrait({ figure }: { readonly figure: Figure }): JSX.Element {
  const { side, hero, weapon, armour, mods, blade, pack, vehicle } = figure;
  const look = {
    side,
    hero,
    weapon,
    armour,
    mods,
    blade,
    pack,
    vehicle,
    pose: 'standing',
    floating: false,
  } as const;
  const paint = (pen: CanvasRenderingContext2D, width: number, height: number): void => {
    // Off centre, to leave room for a gun.
    const aside = vehicle ? 0.02 : 0.08;
    pen.translate(width * (0.5 - aside), height * (0.5 + aside));
    pen.rotate(-Math.PI / 4);
    paintFigure(pen, look, width * (vehicle ? 0.64 : 0.74));
  };
  return (
    <span class="portrait" data-side={side}>
      <Painting class="fill" subject={JSON.stringify(look)} paint={paint} />
    </span>
  );
}
