import type { Situation } from '../../battle/action.ts';
import { type Choice, check, isOpen, optionsOf } from '../../battle/check.ts';
import { isRefusal } from '../../battle/command.ts';
import { expected } from '../../battle/prospect.ts';
import { revised, type Watch } from '../../battle/state.ts';
import { includes, same } from '../../grid/square.ts';
import { attempt } from '../choices.ts';
import { weightOf } from '../normal/weights.ts';
import { leading } from '../ranking.ts';
import type { Note } from './appraisal.ts';
import type { Opening } from './approaches.ts';
import type { Survey } from './survey.ts';

/** The watches that he could lay from one square, against enemies who have yet to come. */
interface Ambushes {
  readonly choices: readonly Choice[];
  /** Notes what any watch from that square is worth against them. */
  note(choice: Choice, note: Note): void;
}

const MOST_AIMS = 3;

/** Angles and cones laid across the likeliest openings. */
function watchesOn(
  { ruleset }: Survey,
  situation: Situation,
  likeliest: readonly Opening[],
): Choice[] {
  const aims = likeliest
    .map(({ target }) => target.at)
    .filter((at, place, all) => all.findIndex((other) => same(other, at)) === place);
  return ruleset.actions
    .filter((action) => ['watch', 'cone'].includes(action.purpose) && isOpen(action, situation))
    .flatMap((action) => {
      const isCone = action.purpose === 'cone';
      const [option] = isCone ? [] : optionsOf(action, situation);
      return (isCone ? aims.slice(0, 1) : aims).flatMap((at) =>
        attempt(ruleset, situation, action, { at, ...(option && { options: [option.id] }) }),
      );
    });
}

/** How a watch's fire compares with his best shot, found by supposing that an enemy has come. */
function forceOf(
  { ruleset }: Survey,
  situation: Situation,
  { command, plan }: Choice,
  { target, squares, shot }: Opening,
): number {
  const at = squares.find((square) => includes(plan.watch?.squares ?? [], square)) ?? target.at;
  const soldiers = [situation.soldier, revised(target, { at })];
  const view = { ...situation.view, soldiers, markers: [] };
  const supposed = check(ruleset, { ...situation, view }, command);
  const outcomes = isRefusal(supposed) ? [] : (supposed.prospects?.[0]?.outcomes ?? []);
  return shot > 0 ? Math.min(1, weightOf(expected(outcomes)) / shot) : 0;
}

/** What an enemy's crossing counts as, by the shape of the watch and by what is known of his way. */
const CROSSINGS = {
  line: { shot: 'angleOnStalk', ground: 'angleOnPath', guess: 'angleOnGuess' },
  cone: { shot: 'coneOnStalk', ground: 'coneOnPath', guess: 'coneOnGuess' },
} as const;

function noteCrossing(
  { stakes, errand }: Survey,
  { shape }: Watch,
  crossing: readonly Opening[],
  force: number,
  note: Note,
): void {
  const theyMayWait = !stakes.theirs.competes && errand.aim !== 'last';
  // An angle fires once, so each further enemy adds only for when the others have not come.
  let unspent = 1;
  for (const { foe, seeks, chance, shot } of crossing) {
    const isShared = shape === 'line' && seeks === 'ground';
    const worth = chance * shot * force * (isShared ? unspent : 1);
    note(CROSSINGS[shape][foe.source === 'unmet' ? 'guess' : seeks], worth);
    if (theyMayWait) note(shape === 'line' ? 'angleOnGuard' : 'coneOnGuard', worth);
    if (isShared) unspent *= 1 - Math.min(1, chance) / 2;
  }
}

export function ambushesOf(
  survey: Survey,
  situation: Situation,
  openings: readonly Opening[],
): Ambushes {
  if (openings.length === 0) return { choices: [], note: () => undefined };
  const likeliest = leading(openings, MOST_AIMS, ({ chance, shot }) => chance * shot);
  const forces = new Map<string, number>();
  return {
    choices: watchesOn(survey, situation, likeliest),
    note(choice, note) {
      const { watch } = choice.plan;
      if (!watch) return;
      const crossing = openings.filter(({ squares }) =>
        squares.some((at) => includes(watch.squares, at)),
      );
      const [first] = crossing;
      if (!first) return;
      const force = forces.get(watch.mode) || forceOf(survey, situation, choice, first);
      forces.set(watch.mode, force);
      noteCrossing(survey, watch, crossing, force, note);
    },
  };
}
