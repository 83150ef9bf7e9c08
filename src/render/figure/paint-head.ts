import { COLOURS } from '../palette.ts';
import { arc, oval, polygon, slab, zigzag } from '../pen.ts';
import { domed, flat, type Painter, trim, tube } from './shading.ts';

const SKIN = '#c99672';
const HAIR = '#4a3327';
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
  const stripe = (from: number, to: number): void =>
    trim(painter, zigzag([from, 0], [to, 0]), team, 5);
  switch (painter.outfit.headgear) {
    case 'bare':
      flat(painter, oval(3, 0, 10, 8.5), SKIN);
      domed(painter, oval(-1.5, 0, 10.5, 10), HAIR, 12);
      return;
    case 'cap':
      flat(painter, slab(9, 0, 16, 15, 6), '#2b343e');
      domed(painter, oval(0, 0, 10.5), team, 11);
      return;
    case 'bubble':
      paintBubble(painter, '#f1f5f8');
      return;
    case 'crested':
      paintBubble(painter, '#aab6c2');
      tube(painter, zigzag([-10, 0], [5, 0]), team, 6);
      return;
    case 'open':
      flat(painter, oval(6, 0, 9, 7.5), SKIN);
      domed(painter, oval(-1, 0, 12.5, 12), plate, 13);
      tube(painter, arc(9, -0.7, 0.7), DARK_VISOR, 2.5);
      stripe(-9, 2);
      return;
    case 'visor':
      domed(painter, oval(0, 0, 14, 13), plate, 14);
      trim(painter, arc(10, -1.05, 1.05), DARK_VISOR, 7);
      trim(painter, arc(10.5, -0.75, 0.75), VISOR_LIGHT, 2.6);
      stripe(-10, 1);
      return;
    case 'slit':
      domed(painter, new Path2D('M-13 -8 L-7 -13 H7 L16 -6 V6 L7 13 H-7 L-13 8 Z'), plate, 17);
      trim(painter, zigzag([5, -9], [11, -4], [11, 4], [5, 9]), DARK_VISOR, 5.5);
      trim(painter, zigzag([6, -8], [11, -4], [11, 4], [6, 8]), VISOR_LIGHT, 2);
      stripe(-9, 1);
      return;
  }
}

function paintBubble(painter: Painter, shell: string): void {
  domed(painter, oval(0, 0, 14.5), shell, 16);
  flat(painter, new Path2D('M6 -11.5 A12.6 12.6 0 0 1 6 11.5 Q0 0 6 -11.5 Z'), GOLD_VISOR);
  trim(painter, arc(10.5, -0.65, -0.1), '#fff6d8', 2);
}
