import { squaresIn } from '../area.ts';
import type { Area } from '../schema.ts';
import type { Layout } from './layout.ts';
import type { Mission } from './missions.ts';
import { centredIn, grown } from './shapes.ts';

/** Makes room for the objective before the furniture goes in, and returns its area. */
export function markOut({ sheet, site }: Layout, { needs }: Mission): Area {
  const { area, purpose } = site;
  if (needs === 'console') {
    const console = centredIn(area, 1, 1);
    sheet.put([console], 'console');
    sheet.keepClear(squaresIn(grown(console, 1)));
    return console;
  }
  const span = (length: number): number => (length > 4 && needs === 'floor' ? 4 - (length % 2) : 2);
  const floor =
    purpose === 'pad' ? area : centredIn(area, span(area.width), Math.min(3, span(area.height)));
  sheet.keepClear(squaresIn(floor));
  return floor;
}
