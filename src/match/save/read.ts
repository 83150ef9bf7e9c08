import { z } from 'zod';
import { PLAYERS } from '../../ai/index.ts';
import { PASS } from '../../battle/actions/end-turn.ts';
import { check, situationOf } from '../../battle/check.ts';
import { isRefusal } from '../../battle/command.ts';
import { BOTH_SIDES } from '../../battle/state.ts';
import { diceSchema } from '../../dice/schemas.ts';
import { FileError, within } from '../../files/error.ts';
import { headerFault } from '../../files/format.ts';
import { isRecord } from '../../files/tidy.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { parseScenario } from '../../scenario/parse.ts';
import { type Move, startMatch } from '../match.ts';
import type { Saved, Skirmish } from '../skirmish.ts';
import type { AnySaved } from '../sortie.ts';
import { checkSeats, known, parsed, SEATING, unwrap } from './envelope.ts';
import { commandSchema, eventSchema } from './events.ts';
import { SAVE_FORMAT, SAVE_VERSION } from './format.ts';
import { readFight } from './read-fight.ts';

const setupSchema = z.object({
  ...SEATING,
  ruleset: z.string(),
  options: z.array(z.string()).max(20),
  fog: z.boolean(),
  scenario: z.unknown(),
});

const moveSchema: z.ZodType<Move> = z.object({
  command: commandSchema.nullable(),
  events: z.array(eventSchema),
  dice: diceSchema,
});

function skirmishOf(data: unknown): Skirmish {
  const setup = parsed(setupSchema, data);
  const ruleset = known('ruleset', setup.ruleset, RULESETS);
  checkSeats(setup.seats, PLAYERS);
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

export function isSave(data: unknown): boolean {
  return isRecord(data) && data.format === SAVE_FORMAT;
}

/** Checks plain data, and returns it as a saved battle or throws a `FileError`. */
export function parseSave(data: unknown): AnySaved {
  const fault = headerFault({ kind: 'save', id: SAVE_FORMAT, version: SAVE_VERSION }, data);
  if (fault) throw new FileError(fault);
  if (isRecord(data) && isRecord(data.setup) && 'game' in data.setup) return readFight(data);
  const { setup: skirmish, moves } = unwrap(data, skirmishOf, () => moveSchema);
  rehearse({ skirmish, moves });
  return { skirmish, moves };
}
