import type { Job } from '../../../battle/mission.ts';
import { BOTH_SIDES } from '../../../battle/state.ts';
import type { Conditions } from '../../../grid/board.ts';
import { distance, type Square } from '../../../grid/square.ts';
import { between } from '../../../render/geometry.ts';
import { squaresIn } from '../../../scenario/area.ts';
import type { Area } from '../../../scenario/schema.ts';
import type { Draft, DraftObjective, DraftSwitch } from './draft.ts';
import { farCorner, painted, sizeOf, terrainOn } from './terrain.ts';
import { added, type Thing, type Work, withItem } from './things.ts';

export type ObjectiveKind = DraftObjective['kind'];
export type Trigger = 'round' | 'console';

const USUAL_JOB = { skill: 'computers', difficulty: 6 } as const satisfies Job;
export const USUAL_ROUND = 3;

export function wholeMap(draft: Draft): Area {
  return { x: 0, y: 0, ...sizeOf(draft) };
}

function usualObjective(draft: Draft, kind: ObjectiveKind, area: Area): DraftObjective {
  const sides = [...BOTH_SIDES];
  const soldier = draft.sides.flatMap(({ soldiers }) => soldiers)[0]?.name ?? 'Nobody';
  switch (kind) {
    case 'hold':
      return { kind, label: 'Hold the position', place: 'Position', area, sides, needed: 3 };
    case 'console':
      return {
        kind,
        label: 'Work the console',
        place: 'Console',
        area,
        sides,
        needed: 2,
        ...USUAL_JOB,
      };
    case 'exit':
      return { kind, label: 'Reach the exit', place: 'Exit', area, sides: [0], needed: 1 };
    case 'rescue':
      return { kind, label: 'Bring him to safety', place: 'Safety', area, soldier };
    case 'survive':
      return { kind, label: 'Hold out', side: 1, needed: draft.roundLimit };
  }
}

/** A console objective brings its consoles with it. */
export function withNewObjective(draft: Draft, kind: ObjectiveKind, area: Area): Work {
  const built = kind === 'console' ? painted(draft, squaresIn(area), 'console') : draft;
  return added(built, { list: 'objectives' }, usualObjective(draft, kind, area));
}

/** An objective of another kind, which keeps its area and any words that were given it. */
export function asKind(draft: Draft, old: DraftObjective, kind: ObjectiveKind): DraftObjective {
  const area =
    'area' in old ? old.area : { ...consoleSite(draft, wholeMap(draft)), width: 1, height: 1 };
  const usual = new Map(Object.entries(usualObjective(draft, old.kind, area)));
  const next = usualObjective(draft, kind, area);
  const given = Object.entries(old).filter(
    ([key, value]) => ['label', 'place'].includes(key) && key in next && value !== usual.get(key),
  );
  return { ...next, ...Object.fromEntries(given) };
}

/** The floor nearest an area's middle. */
function consoleSite(draft: Draft, area: Area): Square {
  const middle = between(area, farCorner(area), 0.5);
  const [nearest = { x: area.x, y: area.y }] = squaresIn(area)
    .filter((square) => terrainOn(draft, square) === 'floor')
    .toSorted((a, b) => distance(a, middle) - distance(b, middle));
  return nearest;
}

/** Builds a console for a switch, within its area. */
export function withConsole(draft: Draft, thing: Thing<'switches'>, item: DraftSwitch): Draft {
  const at = consoleSite(draft, item.area ?? wholeMap(draft));
  const console = { at, sides: [...BOTH_SIDES], ...USUAL_JOB };
  return withItem(painted(draft, [at], 'console'), thing, { ...item, console });
}

export function withNewSwitch(
  draft: Draft,
  trigger: Trigger,
  change: Partial<Conditions>,
  area: Area,
): Work {
  const index = draft.switches.length;
  const item = { label: `Switch ${index + 1}`, area, ...change };
  if (trigger === 'round')
    return added(draft, { list: 'switches' }, { ...item, round: USUAL_ROUND });
  const work = added(draft, { list: 'switches' }, item);
  return { ...work, draft: withConsole(work.draft, { list: 'switches', index }, item) };
}
