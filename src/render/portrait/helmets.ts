import { paintMarking } from '../figure/marking.ts';
import type { Outfit } from '../figure/outfits.ts';
import type { Painter } from '../figure/shading.ts';
import { BOTH_WAYS } from '../geometry.ts';
import { blended, COLOURS, faded } from '../palette.ts';
import { fill, oval, slab, stroke } from '../pen.ts';
import { paintHair } from './face.ts';
import { plate } from './plate.ts';

interface Helmet {
  readonly shell: string;
  /** Where the face shows, and the tint of any glass over it. */
  readonly opening: string;
  readonly glass?: string;
  /** Left out, it is the colour of his armour. */
  readonly colour?: string;
  /** The height of his marking. */
  readonly brow: number;
}

const BUBBLE = {
  shell: 'M-29 0 C-30 -48 30 -48 29 0 C29 40 -29 40 -29 0 Z',
  opening: 'M-22 -4 C-22 -22 22 -22 22 -4 C23 33 -23 33 -22 -4 Z',
  glass: '#eab13a',
  brow: -26,
};

const HELMETS: Readonly<Record<Exclude<Outfit['headgear'], 'bare' | 'cap'>, Helmet>> = {
  bubble: { ...BUBBLE, colour: '#e6ecf1' },
  crested: {
    ...BUBBLE,
    shell: 'M-29 -8 Q-28 -32 -8 -35 L-6 -39 H6 L8 -35 Q28 -32 29 -8 V14 L17 30 H-17 L-29 14 Z',
    opening: 'M-21 -10 L-15 -15 H15 L21 -10 V9 L12 21 H-12 L-21 9 Z',
    colour: '#aab6c2',
  },
  open: {
    shell: 'M-23 9 C-31 -45 31 -45 23 9 L17 11 L16 -9 Q0 -13 -16 -9 L-17 11 Z',
    opening: '',
    brow: -21,
  },
  visor: {
    shell: 'M-25 0 C-28 -45 28 -45 25 0 L23 17 L10 29 H-10 L-23 17 Z',
    opening: 'M-20 -9 Q0 -14 20 -9 L18 9 L9 18 H-9 L-18 9 Z',
    glass: '#7fdcf5',
    brow: -22,
  },
  slit: {
    shell: 'M-26 -18 L-15 -33 H15 L26 -18 V16 L12 30 H-12 L-26 16 Z',
    opening: 'M-21 -9 H21 V3 L13 8 H5 L0 5 L-5 8 H-13 L-21 3 Z',
    glass: '#7fdcf5',
    brow: -21,
  },
};

/** The inside of a closed helmet, which is painted before the face. */
export function paintLining({ pen, outfit: { headgear } }: Painter): void {
  if (headgear === 'bare' || headgear === 'cap') return;
  fill(pen, new Path2D(HELMETS[headgear].opening), '#141c25');
}

function paintCap(painter: Painter): void {
  const { pen, team, likeness } = painter;
  const crown = new Path2D('M-19 -11 C-21 -35 21 -35 19 -11 Z');
  plate(painter, crown, team, [-30, -8]);
  paintMarking(pen, likeness, crown, [-21, 11, 6]);
  plate(painter, new Path2D('M-20 -12 Q0 -17 20 -12 L22 -8 Q0 -12 -22 -8 Z'), '#3a444f', [-15, -8]);
}

function paintGlass({ pen }: Painter, opening: Path2D, tint: string): void {
  pen.save();
  pen.clip(opening);
  const glaze = pen.createLinearGradient(0, -18, 0, 22);
  glaze.addColorStop(0, faded(tint, 0.5));
  glaze.addColorStop(0.35, faded(tint, 0.1));
  glaze.addColorStop(1, faded(tint, 0.2));
  fill(pen, opening, glaze);
  stroke(pen, new Path2D('M-19 4 Q-19 -9 -9 -12'), faded('#ffffff', 0.55), 2);
  stroke(pen, opening, blended(tint, COLOURS.ink, 0.25), 2.6);
  pen.restore();
}

/** His hair, or whatever he wears over it. */
export function paintHeadwear(painter: Painter): void {
  const { pen, likeness, outfit } = painter;
  const { headgear } = outfit;
  if (headgear === 'bare') {
    paintHair(pen, likeness);
    return;
  }
  // Under a hat, only what hangs below its crown shows.
  pen.save();
  pen.clip(slab(0, 6, 44, 48));
  paintHair(pen, likeness);
  pen.restore();
  if (headgear === 'cap') {
    paintCap(painter);
    return;
  }
  const { shell, opening, glass, colour = painter.plate, brow } = HELMETS[headgear];
  if (glass) {
    for (const side of BOTH_WAYS)
      plate(painter, slab(side * 27, 2, 10, 17, 4), painter.team, [-7, 11]);
  }
  pen.save();
  pen.clip(new Path2D(`M-60 -60 H60 V60 H-60 Z ${opening}`), 'evenodd');
  plate(painter, new Path2D(shell), colour, [-36, 36]);
  pen.clip(slab(0, -30, 80, 48));
  paintMarking(pen, likeness, new Path2D(shell), [brow, 15, 8]);
  pen.restore();
  stroke(pen, new Path2D(opening), COLOURS.ink, 2);
  if (glass) paintGlass(painter, new Path2D(opening), glass);
  else stroke(pen, new Path2D('M-18 10 Q-12 25 0 25 Q12 25 18 10'), '#2b343e', 2.2);
  if (headgear !== 'slit') return;
  for (const x of [-7, 0, 7]) fill(pen, oval(x, 19, 1.4, 5), faded(COLOURS.ink, 0.75));
}
