import type { JSX } from 'preact';
import type { Figure } from '../../battle/figure.ts';
import { paintFigure } from '../../render/figure/index.ts';
import { Painting } from './painting.tsx';

export function Portrait({ figure }: { readonly figure: Figure }): JSX.Element {
  const { side, hero, weapon, armour } = figure;
  const look = { side, hero, weapon, armour, pose: 'standing', floating: false } as const;
  const paint = (pen: CanvasRenderingContext2D, width: number, height: number): void => {
    pen.translate(width * 0.42, height * 0.58);
    pen.rotate(-Math.PI / 4);
    paintFigure(pen, look, width * 0.74);
  };
  return (
    <span class="portrait" data-side={side}>
      <Painting class="fill" subject={JSON.stringify(look)} paint={paint} />
    </span>
  );
}
