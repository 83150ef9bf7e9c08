import { ORIGIN } from '../geometry.ts';
import { COLOURS } from '../palette.ts';
import { arc, oval, placed, polygon, slab, zigzag } from '../pen.ts';
import { paintMarking } from './marking.ts';
import { domed, flat, type Painter, trim, tube } from './shading.ts';

const GOLD_VISOR = '#eab13a';
const DARK_VISOR = '#12202c';
const VISOR_LIGHT = '#c8f6ff';

/** Paints a head at the origin. A hero wears a gold crest. */
export function paintHead(painter: Painter, hero: boolean): void {
  paintHeadgear(painter);
  if (hero) flat(painter, polygon([4, 0], [-5, -4], [-19, 0], [-5, 4]), COLOURS.hero);
}

function paintHeadgear(painter: Painter): void {
  const { plate, team } = painter;
  const { skin, hair } = painter.likeness;
  switch (painter.outfit.headgear) {
    case 'bare':
      flat(painter, oval(3, 0, 10, 8.5), skin);
      domed(painter, oval(-1.5, 0, 10.5, 10), hair, 12);
      return;
    case 'cap':
      flat(painter, slab(9, 0, 16, 15, 6), '#2b343e');
      domed(painter, oval(0, 0, 10.5), team, 11);
      mark(painter, 9);
      return;
    case 'bubble':
      paintBubble(painter, '#f1f5f8');
      return;
    case 'crested':
      paintBubble(painter, '#aab6c2');
      tube(painter, zigzag([-14, 0], [-9, 0]), team, 6);
      return;
    case 'open':
      flat(painter, oval(6, 0, 9, 7.5), skin);
      domed(painter, oval(-1, 0, 12.5, 12), plate, 13);
      mark(painter, 11);
      tube(painter, arc(9, -0.7, 0.7), DARK_VISOR, 2.5);
      return;
    case 'visor':
      domed(painter, oval(0, 0, 14, 13), plate, 14);
      mark(painter, 12);
      trim(painter, arc(10, -1.05, 1.05), DARK_VISOR, 7);
      trim(painter, arc(10.5, -0.75, 0.75), VISOR_LIGHT, 2.6);
      return;
    case 'slit':
      domed(painter, new Path2D('M-13 -8 L-7 -13 H7 L16 -6 V6 L7 13 H-7 L-13 8 Z'), plate, 17);
      mark(painter, 12);
      trim(painter, zigzag([5, -9], [11, -4], [11, 4], [5, 9]), DARK_VISOR, 5.5);
      trim(painter, zigzag([6, -8], [11, -4], [11, 4], [6, 8]), VISOR_LIGHT, 2);
      return;
  }
}

/** His own marking, on a helmet of some radius. */
function mark({ pen, likeness, tone }: Painter, radius: number): void {
  const dulled = { ...likeness, paint: tone(likeness.paint) };
  placed(pen, ORIGIN, -Math.PI / 2, () =>
    paintMarking(pen, dulled, oval(0, 0, radius), [-radius * 0.3, radius * 0.85, radius * 0.65]),
  );
}

function paintBubble(painter: Painter, shell: string): void {
  domed(painter, oval(0, 0, 14.5), shell, 16);
  mark(painter, 13.5);
  flat(painter, new Path2D('M6 -11.5 A12.6 12.6 0 0 1 6 11.5 Q0 0 6 -11.5 Z'), GOLD_VISOR);
  trim(painter, arc(10.5, -0.65, -0.1), '#fff6d8', 2);
}
