import { linesOf } from '../../src/ai/hard/search.ts';
import { surveyOf } from '../../src/ai/hard/survey.ts';
import { opening } from '../../src/ai/normal/habits.ts';
import { check, situationOf } from '../../src/battle/check.ts';
import { isRefusal } from '../../src/battle/command.ts';
import { startMatch } from '../../src/match/match.ts';
import { findRuleset } from '../../src/rulesets/index.ts';
import { generateScenario } from '../../src/scenario/generate/index.ts';
import { KINDS_OF_LUCK, luckOf } from './luck.ts';
import { stateFeatures } from './state-features.ts';

const UPSETS = ['rolled', 'spotted', 'struck', 'turnBegan'];

/** Plays one battle between some weights, on `side`, and other weights. */
export function playEpisode({ seed, ruleset: id, gravity, side, weights, rival }) {
  const ruleset = findRuleset(id);
  const scenario = generateScenario({ seed, gravity });
  const match = startMatch({ scenario, ruleset, seed, fog: scenario.fog });
  const steps = [];
  let intent = null;

  /** He keeps to his line unless something happens, which saves thinking twice. */
  function commandBy(own, situation) {
    if (!intent || isRefusal(check(ruleset, situation, intent.steps[0].command))) {
      const survey = surveyOf(own, ruleset, situation);
      intent = { survey, steps: linesOf(survey, situation)[0].steps };
    }
    const [next, ...rest] = intent.steps;
    const fresh = { ...next, plan: check(ruleset, situation, next.command) };
    const first = opening(intent.survey, situation, fresh);
    if (first === fresh) intent = rest.length > 0 ? { ...intent, steps: rest } : null;
    return first.command;
  }

  for (let toPlay = match.sideToPlay(); toPlay !== null; toPlay = match.sideToPlay()) {
    const [view, before, told] = [match.view(toPlay), match.view(null), match.events().length];
    const situation = situationOf(view);
    if (steps.length === 0 || (toPlay === side && !intent)) {
      const state = Float32Array.from(stateFeatures(ruleset, before, side));
      steps.push({ state, luck: new Array(KINDS_OF_LUCK).fill(0) });
    }
    const command = commandBy(toPlay === side ? weights : rival, situation);
    const plan = check(ruleset, situation, command);
    if (match.execute(command)) throw new Error(`A command was refused in battle ${seed}`);
    const events = match.events().slice(told);
    if (events.some(({ type }) => UPSETS.includes(type))) intent = null;
    for (const [kind, luck] of luckOf(
      ruleset,
      plan,
      view,
      before,
      match.view(null),
      events,
    ).entries())
      steps.at(-1).luck[kind] += side === 0 ? luck : -luck;
  }
  const { winner } = match.view(null).result;
  return { steps, won: winner === null ? 0.5 : Number(winner === side) };
}
