import type { z } from 'zod';
import { BOTH_SIDES, type Side } from '../../battle/state.ts';
import { within } from '../../files/error.ts';
import { EVERY_RULESET } from '../rulesets.ts';
import { SCENARIO_FORMAT, SCENARIO_VERSION, type Scenario, scenarioSchema } from '../schema.ts';
import type { Property } from './format.ts';
import {
  type Fields,
  fieldsOf,
  flag,
  list,
  number,
  part,
  type Readers,
  readersFor,
  series,
  side,
  split,
  text,
} from './properties.ts';

const settingsSchema = scenarioSchema.omit({
  map: true,
  zones: true,
  switches: true,
  stencils: true,
  objectives: true,
  sides: true,
});

const headingSchema = scenarioSchema.shape.sides.def.items[0]
  .omit({ soldiers: true, vehicles: true })
  .partial();

/** What a map's properties say of a side. */
export type Heading = z.output<typeof headingSchema>;

/** What a map's own properties give. */
export interface Settings {
  readonly general: Omit<
    Scenario,
    'map' | 'zones' | 'switches' | 'stencils' | 'objectives' | 'sides'
  >;
  readonly headings: readonly Heading[];
}

const HEADING_FIELDS = Object.keys(headingSchema.shape);
const BRIEFINGS = series('briefing', 20);

/** Such as `side 1 orders`. */
export function headingProperty(which: Side, field: string): string {
  return `side ${which + 1} ${field}`;
}

const HEADINGS = BOTH_SIDES.flatMap((which) =>
  HEADING_FIELDS.map((field) => headingProperty(which, field)),
);

const READERS: Readers = {
  ...readersFor(['id', 'name', 'summary', 'setting', 'sky', '$schema', ...HEADINGS], text),
  ...readersFor(['gravity', 'air', 'light', 'fog'], flag),
  ...readersFor(['roundLimit', 'version'], number),
  ...readersFor(BRIEFINGS, (paragraph) => [paragraph]),
  briefing: (paragraphs) => paragraphs.split(/\n\s*\n/, BRIEFINGS.length),
  rulesets: list,
  winnerAtLimit: side,
};

function defaultsFor(path: string): Fields {
  const stem = (path.split(/[/\\]/).at(-1) ?? '').replace(/\.\w*$/, '');
  const words = stem
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const title =
    stem
      .replace(/[\s_-]+/g, ' ')
      .trim()
      .slice(0, 80) || 'Tiled map';
  return {
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    id: words?.join('-').slice(0, 40) ?? 'tiled-map',
    name: title.replace(/^[a-z]/, (initial) => initial.toUpperCase()),
    summary: 'A map drawn in Tiled.',
    rulesets: [...EVERY_RULESET],
    gravity: true,
    roundLimit: 20,
    winnerAtLimit: 1,
  };
}

/** Reads a map's properties. Its id and name come from its path, unless they are among them. */
export function settingsOf(
  path: string,
  properties: readonly Property[],
  warn: (warning: string) => void,
): Settings {
  const fields = fieldsOf(properties, READERS, warn);
  const [, general] = split(fields, [...BRIEFINGS, ...HEADINGS]);
  const briefing = BRIEFINGS.flatMap((name) => fields[name] ?? []);
  const headingOf = (which: Side): Heading => {
    const given = HEADING_FIELDS.map((field) => [field, fields[headingProperty(which, field)]]);
    return part(headingSchema, Object.fromEntries(given.filter(([, value]) => value)));
  };
  return {
    general: part(settingsSchema, { ...defaultsFor(path), ...general, briefing }),
    headings: BOTH_SIDES.map((which) => within(`side ${which + 1}`, () => headingOf(which))),
  };
}
