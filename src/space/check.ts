import { isRefusal, type Refusal, refuse } from '../battle/command.ts';
import { anyOf } from '../dice/any-of.ts';
import type { Faces } from '../dice/generator.ts';
import type { FightState, SpaceGame } from './game.ts';
import { type FightCommand, type FightPlan, usualCommand, withChoice } from './prompt.ts';

type Judge<State extends FightState> = Pick<SpaceGame<State>, 'prompt' | 'plan'>;

/** Accepts a command as a plan, or refuses it by name. It reads nothing but the view. */
export function checkCommand<State extends FightState>(
  game: Judge<State>,
  view: State,
  command: FightCommand,
): FightPlan | Refusal {
  const prompt = game.prompt(view);
  if (!prompt) return refuse('battle-over', 'The fight is over.');
  const { action, fields } = prompt;
  if (command.action !== action)
    return refuse('unknown-action', `The fight waits for "${action}", not "${command.action}".`);
  const stray = Object.keys(command.choices).find((id) => !fields.some((field) => field.id === id));
  if (stray !== undefined) return refuse('unknown-option', `There is no "${stray}" to choose.`);
  const unmet = fields.find(
    ({ id, options }) => !options.some((each) => each.id === command.choices[id]),
  );
  if (!unmet) return game.plan(view, command);
  const ids = unmet.options.map(({ id }) => id).join(', ');
  return refuse('unknown-option', `"${unmet.id}" must be one of ${ids}.`);
}

/** Every accepted command. */
export function legalCommands<State extends FightState>(
  game: Judge<State>,
  view: State,
): FightCommand[] {
  const prompt = game.prompt(view);
  if (!prompt) return [];
  let commands = [usualCommand(prompt)];
  for (const { id, options } of prompt.fields)
    commands = commands.flatMap((command) =>
      options.map((each) => withChoice(command, id, each.id)),
    );
  return commands.filter((command) => !isRefusal(game.plan(view, command)));
}

/** The `random` yardstick's command: any legal one, each as likely as another. */
export function anyCommand<State extends FightState>(
  game: Judge<State>,
  view: State,
  faces: Faces,
): FightCommand {
  return anyOf(legalCommands(game, view), faces);
}
