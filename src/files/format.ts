import type { z } from 'zod';
import { complaint } from './complaint.ts';
import { isRecord, type Outline, tidy } from './tidy.ts';

/** A kind of JSON file that people may write by hand. */
export interface Format<Value> {
  /** What a refusal calls it, such as "scenario". */
  readonly kind: string;
  /** The value of its `format` key. */
  readonly id: string;
  /** The newest that this game reads. */
  readonly version: number;
  readonly schema: z.ZodType<Value>;
  readonly outline: Outline;
}

/** There are complaints just when there is no value. */
interface Reading<Value> {
  readonly value: Value | null;
  readonly complaints: readonly string[];
}

export const MOST_COMPLAINTS = 50;

function refused(...complaints: readonly string[]): Reading<never> {
  return { value: null, complaints };
}

function isMisspelling({ code }: z.core.$ZodIssue): boolean {
  return code === 'unrecognized_keys';
}

/** Why some data is not a file of a kind, or of a version that this game reads. */
export function headerFault(
  { kind, id, version }: Pick<Format<unknown>, 'kind' | 'id' | 'version'>,
  data: unknown,
): string | null {
  if (!isRecord(data) || data.format !== id) return `not a ${kind}: it lacks "format": "${id}"`;
  const isNewer = typeof data.version === 'number' && data.version > version;
  return isNewer ? `version ${data.version} is newer than this game reads (${version})` : null;
}

/** Reads plain data in a format, however its keys and fixed words are spelt. */
export function readAs<Value>(format: Format<Value>, typed: unknown): Reading<Value> {
  const { schema, outline } = format;
  const data = tidy(typed, outline);
  const fault = headerFault(format, data);
  if (fault) return refused(fault);
  const result = schema.safeParse(data);
  if (result.success) return { value: result.data, complaints: [] };
  // A misspelt key also leaves one missing, and the misspelling is the cause.
  const issues = result.error.issues
    .toSorted((a, b) => Number(isMisspelling(b)) - Number(isMisspelling(a)))
    .slice(0, MOST_COMPLAINTS);
  return refused(...issues.map((issue) => complaint(issue, data, outline)));
}
