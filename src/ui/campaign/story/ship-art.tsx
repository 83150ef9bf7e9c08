import type { JSX } from 'preact';
import { DRIVES, type Drive } from '../../../campaign/state.ts';
import { SIDE_COLOURS } from '../../../render/palette.ts';
import { fill, type Pen, polygon } from '../../../render/pen.ts';
import { DESIGNS } from '../../../render/space/ship-duel/designs.ts';
import { hullSprite } from '../../../render/space/ship-duel/hulls.ts';
import { Painting } from '../../parts/painting.tsx';

const HULL = 'frigate';

function paintPlume(pen: Pen): void {
  const [stern, tip] = [-DESIGNS[HULL].half, -DESIGNS[HULL].half - 0.7];
  const flame = pen.createLinearGradient(stern, 0, tip, 0);
  flame.addColorStop(0, '#fff');
  flame.addColorStop(0.25, SIDE_COLOURS[0]);
  flame.addColorStop(1, 'transparent');
  fill(pen, polygon([stern, -0.08], [stern, 0.08], [tip, 0.01], [tip, -0.01]), flame);
}

/** The crew's ship, as scarred as her drive is worn. */
export function ShipArt({
  drive,
  isUnderWay = false,
}: {
  readonly drive: Drive;
  readonly isUnderWay?: boolean;
}): JSX.Element {
  const paint = (pen: Pen, width: number, height: number): void => {
    const size = Math.min(width / (isUnderWay ? 2.8 : 2.1), height / 1.42);
    pen.translate(width / 2 + (isUnderWay ? size * 0.3 : 0), height / 2);
    pen.rotate(-0.16);
    pen.scale(size, size);
    if (isUnderWay) paintPlume(pen);
    hullSprite(HULL, 0, DRIVES.indexOf(drive)).paint(pen);
  };
  return (
    <div class="ship-art">
      <Painting class="fill" subject={`${drive} ${isUnderWay}`} paint={paint} />
    </div>
  );
}
