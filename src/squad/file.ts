import { z } from 'zod';
import { FileError } from '../files/error.ts';
import { type Format, readAs } from '../files/format.ts';
import { isRecord, tidy } from '../files/tidy.ts';
import { type Character, HIGHEST_LEVEL, STARRED_SKILLS } from '../roster/character.ts';
import { soldierSchema } from '../scenario/schema.ts';
import { packJson, unpackJson } from '../scenario/share.ts';
import { squadFaults } from './faults.ts';
import { DEFAULT_BUDGET, SQUAD_LIMITS, type Squad } from './squad.ts';

const SQUAD_FORMAT = 'third-law-squad';
const SQUAD_VERSION = 1;

/** Work in progress may have an empty one, which `squadFaults` reports. */
const name = z.string().trim().max(SQUAD_LIMITS.name);

const MOST_SPECIALITIES = 150;

const speciality = z.strictObject({
  skill: z.enum(STARRED_SKILLS),
  name,
  level: z.int().min(0).max(HIGHEST_LEVEL),
});

/** A scenario's soldier with no square, and with his specialities. It sets no limit on points. */
export const characterSchema = soldierSchema
  .omit({ at: true })
  .extend({ specialities: z.array(speciality).max(MOST_SPECIALITIES).optional() });

const squadSchema = z.strictObject({
  format: z.literal(SQUAD_FORMAT),
  version: z.literal(SQUAD_VERSION),
  name,
  budget: z.int().min(0).max(SQUAD_LIMITS.budget).default(DEFAULT_BUDGET),
  soldiers: z
    .array(characterSchema.omit({ damage: true }).extend({ name }))
    .max(SQUAD_LIMITS.soldiers, `the limit is ${SQUAD_LIMITS.soldiers} soldiers`),
});

const FORMAT: Format<Squad> = {
  kind: 'squad',
  id: SQUAD_FORMAT,
  version: SQUAD_VERSION,
  schema: squadSchema,
  outline: z.toJSONSchema(squadSchema, { io: 'input' }),
};

/** Whether plain data says that it is a squad, however that is spelt. */
export function isSquad(data: unknown): boolean {
  const tidied = tidy(data, FORMAT.outline);
  return isRecord(tidied) && tidied.format === SQUAD_FORMAT;
}

/** Returns plain data as a squad that is well formed but perhaps illegal, or throws a `FileError`. */
export function parseDraft(typed: unknown): Squad {
  const { value: file, complaints } = readAs(FORMAT, typed);
  if (!file) throw new FileError(complaints[0]);
  return { name: file.name, budget: file.budget, soldiers: file.soldiers };
}

/** Returns plain data as a legal squad, or throws a `FileError`. */
export function parseSquad(data: unknown): Squad {
  const squad = parseDraft(data);
  const [fault] = squadFaults(squad);
  if (fault) throw new FileError(`illegal squad: ${fault.text}`);
  return squad;
}

/** Only what the format holds: a soldier who has been in a battle carries more. */
function written(soldier: Character): Character {
  const { name, hero, levels, specialities, weapons, grenades, armour, kit } = soldier;
  return {
    name,
    hero,
    levels,
    ...(specialities && { specialities }),
    weapons,
    grenades,
    armour,
    kit,
  };
}

function fileOf({ name, budget, soldiers }: Squad): object {
  return {
    format: SQUAD_FORMAT,
    version: SQUAD_VERSION,
    name,
    budget,
    soldiers: soldiers.map(written),
  };
}

/** The text of a squad's file. */
export function writeSquad(squad: Squad): string {
  return `${JSON.stringify(fileOf(squad), null, 2)}\n`;
}

/** A squad as text that can stand in a link. */
export function packSquad(squad: Squad): string {
  return packJson(fileOf(squad));
}

/** Returns the legal squad that `packSquad` packed, or throws a `FileError`. */
export function unpackSquad(packed: string): Squad {
  return parseSquad(unpackJson(packed));
}
