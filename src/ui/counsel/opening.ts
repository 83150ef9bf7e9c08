import type { Explanation } from '../../ai/explanation.ts';
import { check, situationOf } from '../../battle/check.ts';
import { type Command, isRefusal } from '../../battle/command.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import type { View } from '../../battle/view.ts';
import { keyOf } from '../../match/command-key.ts';

/** The first command of the option that the AI chose. */
export function firstStepOf({ alternatives, chosen }: Explanation): Command | undefined {
  return alternatives[chosen]?.commands[0];
}

/** The AI may do something free first, such as switching on a light. This adds it to its option. */
export function withOpening(ruleset: Ruleset, view: View, explanation: Explanation): Explanation {
  const { alternatives, chosen, command } = explanation;
  const [option, first] = [alternatives[chosen], firstStepOf(explanation)];
  const situation = situationOf(view);
  if (!option || !first || keyOf(first) === keyOf(command) || isRefusal(situation))
    return explanation;
  const plan = check(ruleset, situation, command);
  if (isRefusal(plan)) return explanation;
  const rest = `${option.title.charAt(0).toLowerCase()}${option.title.slice(1)}`;
  const whole = plan.turn.holds
    ? { ...option, title: plan.title, commands: [command] }
    : { ...option, title: `${plan.title}, then ${rest}`, commands: [command, ...option.commands] };
  return { ...explanation, alternatives: alternatives.with(chosen, whole) };
}
