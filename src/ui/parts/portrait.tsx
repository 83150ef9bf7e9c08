import type { JSX } from 'preact';
import { type FigureLook, paintFigure } from '../../render/figure/index.ts';
import type { Pen } from '../../render/pen.ts';
import { paintPortrait, type Sitter } from '../../render/portrait/paint-portrait.ts';
import { Painting } from './painting.tsx';

type Subject = Sitter & Pick<FigureLook, 'vehicle'>;

/** A soldier's head and shoulders, or a vehicle from above. */
export function Portrait({ figure }: { readonly figure: Subject }): JSX.Element {
  const { name, side, hero, weapon, armour, mods, pack, vehicle, wound, suppression, pose } =
    figure;
  const look = { name, side, hero, weapon, armour, mods, pack, vehicle, wound, suppression, pose };
  const paint = (pen: Pen, size: number): void => {
    if (!vehicle) {
      paintPortrait(pen, figure, size);
      return;
    }
    pen.translate(size * 0.48, size * 0.52);
    pen.rotate(-Math.PI / 4);
    paintFigure(pen, { ...figure, pose: 'standing', floating: false }, size * 0.64);
  };
  return (
    <span class="portrait" data-side={side}>
      <Painting class="fill" subject={JSON.stringify(look)} paint={paint} />
    </span>
  );
}
