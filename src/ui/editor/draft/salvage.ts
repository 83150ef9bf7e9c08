import type { z } from 'zod';
import { complaint } from '../../../files/complaint.ts';
import { isRecord, tidy } from '../../../files/tidy.ts';
import { TERRAIN, terrainOfGlyph } from '../../../grid/terrain.ts';
import { SCENARIO_OUTLINE } from '../../../scenario/parse.ts';
import { blankDraft } from './blank.ts';
import { type Draft, draftSchema } from './draft.ts';

type Path = readonly PropertyKey[];

/** A draft, and what had to be changed to make one. */
export interface Salvaged {
  readonly draft: Draft;
  readonly warnings: readonly string[];
}

const MOST_REPAIRS = 300;

function valueAt(data: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined) return data;
  const record: Record<PropertyKey, unknown> = Object(data);
  return Object.hasOwn(record, key) ? valueAt(record[key], rest) : undefined;
}

/** With `undefined`, takes out what is there. */
function withValue(data: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue(valueAt(data, [key]), rest, value);
  if (Array.isArray(data))
    return data.toSpliced(Number(key), 1, ...(inner === undefined ? [] : [inner]));
  const { [String(key)]: _, ...others } = isRecord(data) ? data : {};
  return inner === undefined ? others : { ...others, [key]: inner };
}

/** Cuts what is too long, and drops what is wrong. What cannot be done without comes from `spare`. */
function repaired(data: unknown, issue: z.core.$ZodIssue, spare: Draft): unknown {
  const path =
    issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  const value = valueAt(data, path);
  if (issue.code === 'too_big') {
    const most = Number(issue.maximum);
    const isLong = typeof value === 'string' || Array.isArray(value);
    return withValue(data, path, isLong ? value.slice(0, most) : most);
  }
  const standIn = path[0] !== 'sides' && path.length > 1 ? undefined : valueAt(spare, path);
  if (standIn !== undefined) return withValue(data, path, standIn);
  return withValue(data, value === undefined ? path.slice(0, -1) : path, undefined);
}

function squaredOff(draft: Draft): Salvaged {
  const rows = draft.map.map((row) => [...row]);
  const width = Math.max(...rows.map(({ length }) => length));
  const known = rows.map((row) =>
    row.map((glyph) => (terrainOfGlyph(glyph) ? glyph : TERRAIN.floor.glyph)).join(''),
  );
  const map = known.map((row) => row.padEnd(width, TERRAIN.space.glyph));
  return {
    draft: { ...draft, map },
    warnings: [
      ...(known.join() === draft.map.join() ? [] : ['Unknown glyphs in the map became floor.']),
      ...(known.join() === map.join() ? [] : ['Short rows of the map were filled with space.']),
    ],
  };
}

/** As much of some data as the editor can hold. A well-formed scenario comes through whole. */
export function salvage(written: unknown): Salvaged {
  const spare = blankDraft();
  const warnings: string[] = [];
  let data = tidy(written, SCENARIO_OUTLINE);
  while (warnings.length < MOST_REPAIRS) {
    const parsed = draftSchema.safeParse(data);
    if (parsed.success) {
      const squared = squaredOff(parsed.data);
      return { ...squared, warnings: [...warnings, ...squared.warnings] };
    }
    for (const issue of parsed.error.issues.slice(0, 1)) {
      warnings.push(`Changed or left out: ${complaint(issue, data, SCENARIO_OUTLINE)}`);
      data = repaired(data, issue, spare);
    }
  }
  return { draft: spare, warnings: ['Too much is wrong to open it.', ...warnings.slice(0, 5)] };
}
