import { z } from 'zod';
import { seedSchema } from '../../dice/schemas.ts';
import { complaint } from '../../files/complaint.ts';
import { FileError, within } from '../../files/error.ts';
import { unknownWord } from '../../files/words.ts';
import { HUMAN } from '../skirmish.ts';
import { checksum, SAVE_VERSION } from './format.ts';

const checked = z.looseObject({ check: z.string() });

const envelope = z.object({
  // Version 1 differs only in lacking each roll's question, and fights in space.
  version: z.literal([1, SAVE_VERSION]),
  setup: checked,
  moves: z.custom<unknown[]>(
    (moves) => Array.isArray(moves) && moves.length > 0,
    'it must list the moves',
  ),
  check: z.string(),
});

/** What every setup has. */
export const SEATING = {
  seed: seedSchema,
  seats: z.tuple([z.string(), z.string()]),
};

export function parsed<Value>(schema: z.ZodType<Value>, data: unknown): Value {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw new FileError(
    result.error.issues
      .slice(0, 1)
      .map((issue) => complaint(issue, data))
      .join(),
  );
}

/** The one of some things that a setup names, or a refusal. */
export function known<Thing extends { readonly id: string }>(
  what: string,
  id: string,
  things: readonly Thing[],
): Thing {
  const found = things.find((thing) => thing.id === id);
  if (found) return found;
  throw new FileError(
    unknownWord(
      what,
      id,
      things.map((thing) => thing.id),
    ),
  );
}

export function checkSeats(
  seats: readonly string[],
  players: readonly { readonly id: string }[],
): void {
  for (const seat of seats) known('player', seat, [{ id: HUMAN }, ...players]);
}

export const DAMAGED = 'it has been damaged or edited since it was saved';

/** Returns a part's checksum, once it is seen to be right. */
function verified(part: unknown, previous?: string): string {
  const { check, ...body } = parsed(checked, part);
  if (check === checksum(body, previous)) return check;
  throw new FileError(DAMAGED);
}

/** Reads a save's setup and then its moves, and sees that none is damaged or missing. */
export function unwrap<Setup, Move>(
  data: unknown,
  readSetup: (setup: unknown) => Setup,
  moveSchemaFor: (setup: Setup) => z.ZodType<Move>,
): { readonly setup: Setup; readonly moves: readonly Move[] } {
  const file = parsed(envelope, data);
  let previous = within('setup', () => verified(file.setup));
  const setup = within('setup', () => readSetup(file.setup));
  const moveSchema = moveSchemaFor(setup);
  const moves = file.moves.map((move, index) =>
    within(`move ${index + 1}`, () => {
      previous = verified(move, previous);
      return parsed(moveSchema, move);
    }),
  );
  if (previous !== file.check)
    throw new FileError(`the moves after move ${moves.length} are missing`);
  return { setup, moves };
}
