import { z } from 'zod';
import { isRefusal } from '../../battle/command.ts';
import { diceSchema, questionSchema, stepsSchema } from '../../dice/schemas.ts';
import { FileError } from '../../files/error.ts';
import { ABILITIES, HIGHEST_LEVEL } from '../../roster/character.ts';
import { checkCommand } from '../../space/check.ts';
import { isCommon, type Told } from '../../space/events.ts';
import { craftOf, type FightMove, startFight } from '../../space/fight.ts';
import { SPACE_GAMES } from '../../space/games.ts';
import { usualCommand } from '../../space/prompt.ts';
import type { SavedFight, Sortie } from '../sortie.ts';
import { checkSeats, known, parsed, SEATING, unwrap } from './envelope.ts';
import { resultSchema } from './events.ts';

const MOST_CRAFT_A_SIDE = 4;

const text = z.string().max(2000);
const round = z.int().min(0).max(999);

const force = z.object({
  name: text,
  orders: text,
  craft: z
    .array(
      z.object({
        name: text,
        hull: text,
        levels: z.partialRecord(z.enum(ABILITIES), z.int().min(0).max(HIGHEST_LEVEL)),
      }),
    )
    .min(1)
    .max(MOST_CRAFT_A_SIDE),
});

const setupSchema = z.object({
  ...SEATING,
  game: z.string(),
  encounter: z.object({
    id: text,
    name: text,
    summary: text,
    roundLimit: round,
    sides: z.tuple([force, force]),
    sky: z.literal('saturn').optional(),
    terms: z.unknown().optional(),
  }),
  sheets: z.array(z.unknown()),
});

function sortieOf(data: unknown): Sortie {
  const setup = parsed(setupSchema, data);
  const game = known('game', setup.game, SPACE_GAMES);
  checkSeats(setup.seats, game.players);
  const craft = craftOf(setup.encounter);
  for (const { hull } of craft) known('hull', hull, game.hulls);
  const { sheets } = parsed(
    z.object({ sheets: z.array(game.sheetSchema).length(craft.length) }),
    data,
  );
  return { ...setup, game, sheets };
}

function moveSchemaFor({ game, encounter }: Sortie): z.ZodType<FightMove> {
  const craft = z.int().min(0).lt(craftOf(encounter).length);
  const told = { secretTo: z.literal([0, 1]).optional() };
  const common = z.discriminatedUnion('type', [
    z.object({ ...told, type: z.literal('roundBegan'), round }),
    z.object({
      ...told,
      type: z.literal('rolled'),
      craft,
      purpose: text,
      trace: stepsSchema,
      question: questionSchema,
    }),
    z.object({ ...told, type: z.literal('noted'), craft: craft.nullable(), text, rule: text }),
    z.object({ ...told, type: z.literal('ended'), result: resultSchema, text }),
  ]);
  // A plain union would not say what is wrong with the event of the type that it has.
  const event = z
    .looseObject({ type: z.string() })
    .transform((each): Told => parsed<Told>(isCommon(each) ? common : game.eventSchema, each));
  return z.object({
    command: z.object({ action: text, choices: z.record(text, text) }).nullable(),
    events: z.array(event),
    dice: diceSchema,
  });
}

/** Plays the events through, as the screen will. A file can be well formed and still make no sense. */
function rehearse({ sortie, moves }: SavedFight): void {
  const { game } = sortie;
  try {
    const fight = startFight(sortie, moves);
    for (const move of moves.keys()) {
      for (const { after } of fight.glimpses(null, move)) {
        game.cards(after);
        game.headline(after);
      }
    }
    const view = fight.view(fight.sideToPlay());
    const prompt = game.prompt(view);
    const isStuck = prompt
      ? isRefusal(checkCommand(game, view, usualCommand(prompt)))
      : !view.result;
    if (isStuck) throw new Error('Stuck');
  } catch {
    throw new FileError('its moves do not fit its encounter');
  }
}

export function readFight(data: unknown): SavedFight {
  const { setup, moves } = unwrap(data, sortieOf, moveSchemaFor);
  const saved = { sortie: setup, moves };
  rehearse(saved);
  return saved;
}
