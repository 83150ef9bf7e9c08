import type { JSX } from 'preact';
import { paintFigure } from '../../render/figure/index.ts';
import { COLOURS, faded } from '../../render/palette.ts';
import type { Pen } from '../../render/pen.ts';
import { Painting } from '../parts/painting.tsx';

const SHOOTER = {
  side: 0,
  hero: true,
  weapon: 'assault-rifle',
  armour: 'spacesuit',
  pose: 'exposed',
  floating: true,
} as const;

function paintFlash(pen: Pen, size: number): void {
  const glow = pen.createRadialGradient(size, 0, 0, size, 0, size * 0.55);
  glow.addColorStop(0, faded(COLOURS.flame, 0.7));
  glow.addColorStop(1, faded(COLOURS.flame, 0));
  pen.fillStyle = glow;
  pen.fillRect(0, -size, size * 2, size * 2);
  pen.fillStyle = COLOURS.spark;
  pen.beginPath();
  for (let point = 0; point < 12; point++) {
    const angle = (point * Math.PI) / 6;
    const reach = point === 0 ? 0.42 : point % 2 === 0 ? 0.14 : 0.05;
    pen.lineTo(size * (1.03 + reach * Math.cos(angle)), size * reach * Math.sin(angle));
  }
  pen.fill();
  for (const start of [1.65, 2.1])
    pen.fillRect(size * start, -size * 0.006, size * 0.25, size * 0.012);
}

function paintRecoil(pen: Pen, size: number): void {
  pen.fillStyle = COLOURS.momentum;
  pen.fillRect(-size * 1.05, -size * 0.012, size * 0.5, size * 0.024);
  pen.beginPath();
  pen.moveTo(-size * 1.18, 0);
  pen.lineTo(-size * 1.02, -size * 0.07);
  pen.lineTo(-size * 1.02, size * 0.07);
  pen.fill();
}

function paint(pen: Pen, width: number, height: number): void {
  const size = width / 4.6;
  pen.translate(width * 0.52, height * 0.54);
  pen.rotate(-0.42);
  paintRecoil(pen, size);
  paintFigure(pen, SHOOTER, size);
  paintFlash(pen, size);
  pen.translate(-size * 1.72, 0);
  pen.globalAlpha = 0.14;
  paintFigure(pen, SHOOTER, size);
}

/** The third law in one picture: a shot, and where it sends the shooter. */
export function TitleArt(): JSX.Element {
  return (
    <div class="title-art">
      <Painting class="fill" subject="title" paint={paint} />
    </div>
  );
}
