import { MATERIALS } from '../figure/guns.ts';
import { COLOURS } from '../palette.ts';
import {
  arc,
  casedLine,
  casedShape,
  fill,
  oval,
  placed,
  polygon,
  slab,
  stroke,
  zigzag,
} from '../pen.ts';
import { type Sprite, squareSprite } from '../sprite.ts';

export function fleck(colour: string): Sprite {
  return squareSprite(`fleck ${colour}`, 0.16, (pen) =>
    fill(pen, polygon([-0.06, -0.02], [0.01, -0.055], [0.06, 0.01], [-0.02, 0.05]), colour),
  );
}

export const CASING = squareSprite('casing', 0.12, (pen) =>
  fill(pen, slab(0, 0, 0.085, 0.035, 0.01), MATERIALS.brass),
);

export const MAGAZINE = squareSprite('magazine', 0.3, (pen) =>
  casedShape(pen, slab(0, 0, 0.17, 0.08, 0.015), MATERIALS.steel),
);

export const GRENADE = squareSprite('grenade', 0.34, (pen) => {
  casedShape(pen, oval(0, 0, 0.11, 0.085), '#9db06a');
  stroke(pen, zigzag([0, 0], [0.12, 0]), MATERIALS.steel, 0.04);
  fill(pen, oval(-0.03, 0, 0.03), COLOURS.danger);
});

export const JUNK = squareSprite('junk', 0.44, (pen) => {
  casedLine(pen, zigzag([-0.15, 0], [0.06, 0]), MATERIALS.steel, 0.055);
  placed(pen, { x: 0.11, y: 0 }, 0, () =>
    casedLine(pen, arc(0.055, 0.9, -0.9), MATERIALS.steel, 0.04),
  );
});

export const ROCKET = squareSprite('rocket', 0.7, (pen) => {
  fill(pen, polygon([-0.34, 0], [-0.15, -0.05], [-0.15, 0.05]), COLOURS.spark);
  casedShape(
    pen,
    polygon(
      [-0.17, -0.06],
      [-0.08, -0.025],
      [0.1, -0.07],
      [0.26, 0],
      [0.1, 0.07],
      [-0.08, 0.025],
      [-0.17, 0.06],
    ),
    MATERIALS.olive,
  );
});

export const ARROW = squareSprite('arrow', 0.6, (pen) => {
  casedLine(pen, zigzag([-0.24, 0], [0.24, 0]), MATERIALS.white, 0.025);
  fill(pen, polygon([-0.27, -0.05], [-0.13, 0], [-0.27, 0.05]), MATERIALS.red);
});
