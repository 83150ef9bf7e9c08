import type { Figure } from '../../battle/figure.ts';
import type { Likeness } from '../figure/likeness.ts';
import { BOTH_WAYS } from '../geometry.ts';
import { blended, COLOURS, faded } from '../palette.ts';
import { fill, oval, type Pen, placed, slab, stroke, zigzag } from '../pen.ts';

/** What shows in a face. */
export type Mood = Partial<Pick<Figure, 'wound' | 'suppression' | 'pose'>>;

const BLOOD = '#a81f2d';

// A portrait is 100 units across, with its origin between the eyes.
const HAIRCUTS: Readonly<Record<Likeness['cut'], string>> = {
  shaved: 'M-17 -5 Q-19 -25 0 -25 Q19 -25 17 -5 L14 -15 Q0 -19 -14 -15 Z',
  crop: 'M-17 -1 L-19 -16 Q-17 -28 0 -28 Q17 -28 19 -16 L17 -1 L14 -14 Q0 -17 -14 -14 Z',
  parted: 'M-17 2 Q-25 -26 -4 -29 Q24 -30 18 1 L14 -10 Q2 -11 -7 -18 Q-14 -12 -17 2 Z',
  curls:
    'M-17 1 Q-25 -3 -22 -11 Q-26 -21 -17 -25 Q-14 -34 -4 -31 Q4 -36 10 -30 Q21 -30 21 -20 Q27 -12 21 -7 Q23 -1 17 1 Q16 -14 8 -14 Q0 -17 -8 -14 Q-16 -14 -17 1 Z',
  crest: 'M-6 -14 L-8 -27 L-4 -33 L-1 -30 L2 -35 L7 -28 L6 -14 L0 -12 Z',
  fringe:
    'M-20 14 Q-27 -29 0 -28 Q27 -29 20 14 L15 12 L14 -9 L4 -10 L2 -14 L0 -10 L-14 -9 L-15 12 Z',
  knot: 'M-17 0 Q-22 -24 -6 -26 Q-9 -36 0 -36 Q9 -36 6 -26 Q22 -24 17 0 Q13 -15 0 -17 Q-13 -15 -17 0 Z',
};

export function paintHair(pen: Pen, { cut, hair }: Likeness): void {
  const path = new Path2D(HAIRCUTS[cut]);
  if (cut !== 'shaved') stroke(pen, path, COLOURS.ink, 2);
  const sheen = pen.createLinearGradient(-14, -32, 8, -6);
  sheen.addColorStop(0, blended(hair, '#ffffff', 0.22));
  sheen.addColorStop(1, hair);
  fill(pen, path, cut === 'shaved' ? faded(hair, 0.45) : sheen);
}

function paintEye(pen: Pen, likeness: Likeness, { wound, suppression = 0, pose }: Mood): void {
  const dark = blended(likeness.skin, COLOURS.ink, 0.78);
  const isShaken = suppression > 0;
  const slant = isShaken ? -1.8 : wound ? 2 : 0.5 + likeness.brow * 0.8;
  const brow = zigzag([3.2, -5 + slant], [8, -5.8], [12, -5 - slant * 0.4]);
  stroke(pen, brow, blended(likeness.hair, COLOURS.ink, 0.35), 1.9 + likeness.brow * 0.4);
  if (pose === 'down' || pose === 'dead') {
    stroke(pen, new Path2D('M4 0 Q7.5 2.4 11.4 0'), dark, 1.3);
    return;
  }
  const lid = isShaken ? -4.6 : wound ? -2 : -3.3;
  const eye = new Path2D(`M3.8 0.4 Q7.4 ${lid} 11.4 0 Q7.8 3.2 3.8 0.4 Z`);
  fill(pen, eye, '#f2eee8');
  pen.save();
  pen.clip(eye);
  fill(pen, oval(7.4, -0.2, 2.1), likeness.eyes);
  fill(pen, oval(7.4, -0.2, 1), COLOURS.ink);
  pen.restore();
  stroke(pen, new Path2D(`M3.8 0.4 Q7.4 ${lid} 11.8 0`), dark, 1.1);
}

function paintFeature(pen: Pen, { feature, skin, paint }: Likeness): void {
  const dark = blended(skin, '#3a1c10', 0.55);
  if (feature === 'scar') {
    stroke(pen, zigzag([12, 2.5], [10, 7], [10.5, 12]), blended(skin, '#ffe4dc', 0.55), 1.3);
    stroke(pen, zigzag([10, -10], [11, -3.5]), blended(skin, '#ffe4dc', 0.55), 1.3);
  }
  if (feature === 'mole') fill(pen, oval(-8.5, 10, 1), dark);
  if (feature === 'plaster') {
    placed(pen, { x: 0, y: 4 }, -0.15, () => fill(pen, slab(0, 0, 10, 3, 1), '#e9e2d2'));
  }
  for (const side of BOTH_WAYS) {
    if (feature === 'paint') stroke(pen, zigzag([side * 6, 5.4], [side * 12, 4.6]), paint, 2);
    if (feature === 'glasses') {
      stroke(pen, slab(side * 7.8, 0, 11, 8, 3), '#1c242c', 1.2);
      stroke(pen, zigzag([0, -1], [side * 2, -1]), '#1c242c', 1.2);
    }
    if (feature !== 'freckles') continue;
    for (const x of [5, 7, 9, 11]) fill(pen, oval(side * x, 5.4 + (x % 4) * 0.6, 0.6), dark);
  }
}

/** A face from the front, without its hair. */
export function paintFace(pen: Pen, likeness: Likeness, mood: Mood): void {
  const { skin, jaw, nose, smile } = likeness;
  const [cheek, chin] = [13.5 + jaw * 2, 5 + jaw * 2];
  const head = new Path2D(
    `M-17 -4 Q-18 -24 0 -24 Q18 -24 17 -4 Q17 8 ${cheek} 15 Q${chin + 3} 23 0 23.5 Q${-chin - 3} 23 ${-cheek} 15 Q-17 8 -17 -4 Z`,
  );
  const shade = blended(skin, '#2c1410', 0.36);
  for (const side of BOTH_WAYS) fill(pen, oval(side * 17.5, 2, 2.8, 5), shade);
  const light = pen.createLinearGradient(-17, -8, 19, 6);
  light.addColorStop(0, blended(skin, '#ffffff', 0.14));
  light.addColorStop(0.55, skin);
  light.addColorStop(1, shade);
  stroke(pen, head, COLOURS.ink, 2);
  fill(pen, head, light);
  for (const side of BOTH_WAYS) {
    pen.save();
    pen.scale(side, 1);
    paintEye(pen, likeness, mood);
    pen.restore();
  }
  const nostril = 3 + nose * 0.8;
  stroke(pen, zigzag([1.6, 1], [nostril, 8], [0, 9.4], [-nostril, 8.4]), shade, 1.2);
  const bend = mood.wound || mood.suppression ? -2.4 : 0.6 + smile * 1.6;
  const mouth = new Path2D(`M-5.6 14.6 Q0 ${14.6 + bend} 5.6 ${14.4 - smile * 0.5}`);
  stroke(pen, mouth, blended(skin, '#40100f', 0.68), 1.5);
  stroke(pen, zigzag([-2.2, 17.8], [2.2, 17.8]), faded(shade, 0.7), 1.1);
  paintFeature(pen, likeness);
  if (mood.wound) stroke(pen, zigzag([-13, 5], [-9, 8]), BLOOD, 1.5);
  if (mood.wound && mood.wound !== 'light') {
    stroke(pen, zigzag([11, -13], [13.5, -5], [13, 4], [11.5, 13]), BLOOD, 2.4);
  }
}
