import { minus, type Square, type Vector } from '../../../grid/square.ts';
import { squaresIn } from '../../../scenario/area.ts';
import { type Mark, marksAt, marksOf } from './marks.ts';
import { withNewObjective, withNewSwitch } from './missions.ts';
import { placedAt, slid, stretched } from './moving.ts';
import { withNewSoldier, withNewVehicle } from './pieces.ts';
import {
  areaBetween,
  filled,
  keptOn,
  painted,
  sizeOf,
  strokeThrough,
  withRoom,
} from './terrain.ts';
import { added, isSameThing, selectedIn, type Thing, thingOf, type Work } from './things.ts';
import type { Toolbox } from './toolbox.ts';

/** A press, and the drag that has followed it. */
export interface Gesture {
  readonly start: Square;
  /** The squares since the start, in order. */
  readonly trail: readonly Square[];
  /** The corner of the selected area, if the press was on its handle. */
  readonly corner?: Vector;
}

/** A drag moves what is under it. Clicks go in turn through things that share a square. */
function grabbed(work: Work, marks: readonly Mark[], { start, trail }: Gesture): Work {
  const { draft, selected } = work;
  const held = marks.findIndex(({ entry }) => isSameThing(entry, selected));
  const end = trail.at(-1);
  const mark = marks[end ? Math.max(0, held) : (held + 1) % marks.length];
  if (!mark) return { draft, selected: null };
  const area = end ? slid(mark.area, minus(end, start), sizeOf(draft)) : mark.area;
  return { draft: placedAt(draft, mark, area), selected: thingOf(mark.entry) };
}

/** What a gesture makes of the work as it was at the press. */
export function afterGesture(work: Work, toolbox: Toolbox, gesture: Gesture): Work {
  const { draft } = work;
  const { start, trail, corner } = gesture;
  const { tool, terrain, side, conditions } = toolbox;
  const size = sizeOf(draft);
  const end = trail.at(-1) ?? start;
  const at = keptOn(size, end);
  const area = areaBetween(keptOn(size, start), at);
  const entry = selectedIn(work);
  const region = entry && marksOf(entry).find(({ shape }) => shape === 'area');
  if (corner && region) {
    const to = stretched(region.area, corner, minus(end, start), size);
    return { ...work, draft: placedAt(draft, region, to) };
  }
  const marks = marksAt(draft, start);
  const under = (list: Thing['list']): Mark[] => marks.filter((mark) => mark.entry.list === list);
  const unlessOn = (list: Thing['list'], place: () => Work): Work =>
    under(list).length > 0 ? grabbed(work, under(list), gesture) : place();
  switch (tool) {
    case 'select':
      return grabbed(work, marks, gesture);
    case 'pick':
      return work;
    case 'brush': {
      const squares = strokeThrough([start, ...trail], toolbox.breadth);
      return { ...work, draft: painted(draft, squares, terrain) };
    }
    case 'rectangle':
      return { ...work, draft: painted(draft, squaresIn(area), terrain) };
    case 'room':
      return { ...work, draft: withRoom(draft, area, terrain) };
    case 'fill':
      return { ...work, draft: filled(draft, start, terrain) };
    case 'soldier':
      return unlessOn('soldiers', () => withNewSoldier(draft, side, toolbox.troop, at));
    case 'vehicle':
      return unlessOn('vehicles', () => withNewVehicle(draft, side, toolbox.vehicle, at));
    case 'stencil':
      return unlessOn('stencils', () =>
        added(draft, { list: 'stencils' }, { text: toolbox.lettering, at }),
      );
    case 'objective':
      return withNewObjective(draft, toolbox.objective, area);
    case 'zone':
      return added(draft, { list: 'zones' }, { ...area, ...conditions });
    case 'switch':
      return withNewSwitch(draft, toolbox.trigger, conditions, area);
  }
}
