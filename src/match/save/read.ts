import { z } from 'zod';
import { PLAYERS } from '../../ai/index.ts';
import { PASS } from '../../battle/actions/end-turn.ts';
import { check, situationOf } from '../../battle/check.ts';
import { isRefusal } from '../../battle/command.ts';
import { BOTH_SIDES } from '../../battle/state.ts';
import { LARGEST_SEED } from '../../dice/generator.ts';
import { complaint } from '../../files/complaint.ts';
import { FileError, within } from '../../files/error.ts';
import { isRecord } from '../../files/tidy.ts';
import { unknownWord } from '../../files/words.ts';
import { findRuleset, RULESETS } from '../../rulesets/index.ts';
import { parseScenario } from '../../scenario/parse.ts';
import { type Move, startMatch } from '../match.ts';
import { HUMAN, type Saved, type Skirmish } from '../skirmish.ts';
import { commandSchema, eventSchema } from './events.ts';
import { checksum, SAVE_FORMAT, SAVE_VERSION } from './format.ts';

const checked = z.looseObject({ check: z.string() });

const envelope = z.object({
  // Version 1 differs only in lacking each roll's question.
  version: z.literal([1, SAVE_VERSION]),
  setup: checked,
  moves: z.custom<unknown[]>(
    (moves) => Array.isArray(moves) && moves.length > 0,
    'it must list the moves',
  ),
  check: z.string(),
});

const setupSchema = z.object({
  ruleset: z.string(),
  options: z.array(z.string()).max(20),
  seed: z.int().min(0).max(LARGEST_SEED),
  fog: z.boolean(),
  seats: z.tuple([z.string(), z.string()]),
  scenario: z.unknown(),
});

const moveSchema = z.object({
  command: commandSchema.nullable(),
  events: z.array(eventSchema),
  dice: z
    .array(z.int32())
    .length(4)
    .refine((state) => state.some(Boolean), 'it is not a state of the generator'),
});

function parsed<Value>(schema: z.ZodType<Value>, data: unknown): Value {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw new FileError(
    result.error.issues
      .slice(0, 1)
      .map((issue) => complaint(issue, data))
      .join(),
  );
}

/** Returns a part's checksum, once it is seen to be right. */
function verified(part: unknown, previous?: string): string {
  const { check, ...body } = parsed(checked, part);
  if (check === checksum(body, previous)) return check;
  throw new FileError('it has been damaged or edited since it was saved');
}

function skirmishOf(data: unknown): Skirmish {
  const setup = parsed(setupSchema, data);
  const ruleset = findRuleset(setup.ruleset);
  if (!ruleset)
    throw new FileError(
      unknownWord(
        'ruleset',
        setup.ruleset,
        RULESETS.map(({ id }) => id),
      ),
    );
  const players = [HUMAN, ...PLAYERS.map(({ id }) => id)];
  const stranger = setup.seats.find((seat) => !players.includes(seat));
  if (stranger !== undefined) throw new FileError(unknownWord('player', stranger, players));
  return { ...setup, ruleset, scenario: within('scenario', () => parseScenario(setup.scenario)) };
}

/** Plays the events through, as the screen will. A file can be well formed and still make no sense. */
function rehearse({ skirmish, moves }: Saved): void {
  const { ruleset } = skirmish;
  try {
    const match = startMatch(skirmish, moves);
    for (const side of BOTH_SIDES) match.view(side);
    for (const { event, view } of match.sightings(null, 0)) {
      const soldier = 'soldier' in event ? view.soldiers[event.soldier] : view.soldiers[0];
      if (!soldier || view.order.some((id) => !view.soldiers[id]))
        throw new Error('No such soldier');
      if (event.type === 'changed') ruleset.summary(soldier);
    }
    if (match.view(null).result) return;
    const situation = situationOf(match.view(match.sideToPlay()));
    if (isRefusal(situation) || isRefusal(check(ruleset, situation, PASS)))
      throw new Error('Stuck');
  } catch {
    throw new FileError('its moves do not fit its scenario');
  }
}

export function isSave(data: unknown): data is Record<string, unknown> {
  return isRecord(data) && data.format === SAVE_FORMAT;
}

/** Checks plain data, and returns it as a saved battle or throws a `FileError`. */
export function parseSave(data: unknown): Saved {
  if (!isSave(data)) throw new FileError(`not a save: it lacks "format": "${SAVE_FORMAT}"`);
  if (typeof data.version === 'number' && data.version > SAVE_VERSION)
    throw new FileError(`version ${data.version} is newer than this game reads (${SAVE_VERSION})`);
  const file = parsed(envelope, data);
  let previous = within('setup', () => verified(file.setup));
  const skirmish = within('setup', () => skirmishOf(file.setup));
  const moves = file.moves.map((move, index) =>
    within(`move ${index + 1}`, (): Move => {
      previous = verified(move, previous);
      return parsed(moveSchema, move);
    }),
  );
  if (previous !== file.check)
    throw new FileError(`the moves after move ${moves.length} are missing`);
  rehearse({ skirmish, moves });
  return { skirmish, moves };
}
