import { ahead, FULL_TURN, ORIGIN } from '../geometry.ts';
import { COLOURS, faded } from '../palette.ts';
import { fill, glow, oval, polyline, star } from '../pen.ts';
import { squareSprite } from '../sprite.ts';

export const BULLET_MARK = squareSprite('bullet mark', 0.3, (pen) => {
  glow(pen, 0.14, '#000000', 0.6);
  fill(pen, star(5, 0.062, 0.036), '#b4bec8');
  fill(pen, oval(0, 0, 0.032), COLOURS.ink);
});

export const STAIN = squareSprite('stain', 0.5, (pen) => {
  for (const [x, y, radius] of [
    [0, 0, 0.09],
    [0.09, 0.05, 0.055],
    [0.18, -0.04, 0.03],
    [-0.1, 0.1, 0.025],
  ] as const) {
    fill(pen, oval(x, y, radius), '#6d1624');
  }
});

export const SCORCH = squareSprite('scorch', 2.6, (pen) => {
  glow(pen, 1.25, '#000000', 0.75);
  const rays = 17;
  for (let ray = 0; ray < rays; ray++) {
    const angle = (ray / rays) * FULL_TURN;
    const tip = ahead(ORIGIN, angle, 0.7 + ((ray * 7) % 5) * 0.13);
    const roots = [-0.07, 0.07].map((side) => ahead(ORIGIN, angle, 0.15, side));
    fill(pen, polyline([...roots, tip]), faded('#000000', 0.3));
  }
});
