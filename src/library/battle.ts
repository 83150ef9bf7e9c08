import { decide, PLAYERS } from '../ai/index.ts';
import type { Situation } from '../battle/action.ts';
import { check, legalChoices, situationOf } from '../battle/check.ts';
import { isRefusal, type Refusal } from '../battle/command.ts';
import type { Viewer } from '../battle/view.ts';
import { quoted, within } from '../files/error.ts';
import { type Move, startMatch } from '../match/match.ts';
import { parsed } from '../match/save/envelope.ts';
import { commandSchema } from '../match/save/events.ts';
import { writeSave } from '../match/save/write.ts';
import { HUMAN, type Skirmish } from '../match/skirmish.ts';
import { named, optionalRules, rulesetFor, seedOrRandom } from './choices.ts';
import { guarded } from './guard.ts';
import { InputError } from './input-error.ts';
import { savedIn, scenarioIn } from './sources.ts';
import { logOf } from './telling.ts';
import type { Battle, Command, FileContents, Setup } from './types.ts';
import { forecastOf, publicView } from './view.ts';

/** A copy of a command, once it is seen to be one that a save can hold. */
function wellFormed(command: Command): Command {
  return guarded(() => within('command', () => parsed(commandSchema, command)));
}

function viewerOf(side: unknown): Viewer {
  if (side === 0 || side === 1 || side === null) return side;
  throw new InputError(`side must be 0, 1 or null, not ${quoted(side)}`);
}

function battleOf(skirmish: Skirmish, past: readonly Move[], warnings: readonly string[]): Battle {
  const { scenario, ruleset, seed } = skirmish;
  const match = startMatch(skirmish, past);
  const situationNow = (): Situation | Refusal => situationOf(match.view(match.sideToPlay()));
  return {
    scenario: scenario.id,
    ruleset: ruleset.id,
    seed,
    sides: [scenario.sides[0].name, scenario.sides[1].name],
    warnings,
    sideToPlay: match.sideToPlay,
    result: () => structuredClone(match.view(null).result),
    view: (side) => publicView(ruleset, match.view(viewerOf(side))),
    log: (side) => logOf(match, viewerOf(side), 0),
    commands() {
      const situation = situationNow();
      if (isRefusal(situation)) return [];
      return legalChoices(ruleset, situation).map(({ command }) => wellFormed(command));
    },
    forecast(given) {
      const [command, situation] = [wellFormed(given), situationNow()];
      const plan = isRefusal(situation) ? situation : check(ruleset, situation, command);
      return isRefusal(plan) ? { ok: false, ...plan } : forecastOf(plan);
    },
    execute(command) {
      const [side, from] = [match.sideToPlay(), match.events().length];
      const refusal = match.execute(wellFormed(command));
      return refusal ? { ok: false, ...refusal } : { ok: true, log: logOf(match, side, from) };
    },
    ask(id) {
      const [player, situation] = [named('AI player', id, PLAYERS), situationNow()];
      if (isRefusal(situation)) throw new InputError(situation.reason);
      return wellFormed(decide(player, ruleset, situation.view, match.decisionSeed()));
    },
    save: () => writeSave({ skirmish, moves: match.moves() }),
  };
}

/** Starts a battle. The same setup, seed and commands always give the same battle. */
export function startBattle(setup: Setup): Battle {
  return guarded(() => {
    const seed = seedOrRandom(setup.seed);
    const { scenario, warnings } = scenarioIn(setup, seed);
    const ruleset = rulesetFor(scenario, setup.ruleset);
    const options = optionalRules(ruleset, setup.options);
    const fog = Boolean(setup.fog ?? scenario.fog);
    return battleOf({ scenario, ruleset, options, seed, fog, seats: [HUMAN, HUMAN] }, [], warnings);
  });
}

/** Takes up a saved battle where it stopped, with the same dice to come. */
export function loadBattle(save: FileContents | object): Battle {
  const { skirmish, moves } = guarded(() => savedIn(save));
  return battleOf(skirmish, moves, []);
}
