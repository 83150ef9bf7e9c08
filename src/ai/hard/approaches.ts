import type { Situation } from '../../battle/action.ts';
import { type Choice, check, isOpen, optionsOf } from '../../battle/check.ts';
import { isRefusal } from '../../battle/command.ts';
import { revised } from '../../battle/state.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { distancesTo } from '../../grid/distances.ts';
import { includes, type Square, same } from '../../grid/square.ts';
import { leading } from '../choices.ts';
import { weightOf } from '../normal/weights.ts';
import type { Note } from './appraisal.ts';
import { descent } from './descent.ts';
import type { Foe } from './foes.ts';
import type { Survey } from './survey.ts';

/** The squares that an enemy would cross in his next move, and the chance that he takes that way. */
export interface Approach {
  readonly foe: Foe;
  readonly chance: number;
  readonly squares: readonly Square[];
}

/** A square of an approach that is in his line, and what a shot at the enemy there is worth. */
interface Opening {
  readonly approach: Approach;
  readonly at: Square;
  readonly worth: number;
}

const MOST_AIMS = 3;

/** Each enemy's ways forward: to the objective if he wants it, and to the squad. */
export function approachesOf(survey: Survey, { view, soldier }: Situation): Approach[] {
  const { ruleset, contacts, stakes, errand, friends } = survey;
  const squad = [soldier, ...friends].map(({ at }) => at);
  const goals = [distancesTo(view.board, squad), ...(stakes.theirs.competes ? [errand.far] : [])];
  return contacts
    .filter(({ enemy }) => !enemy.pinned)
    .flatMap((foe) =>
      goals.map((far) => ({
        foe,
        chance: (foe.certainty * foe.tempo) / goals.length,
        squares: descent(view.board, foe.enemy.at, far, ruleset.freshTurn(foe.enemy).movePoints),
      })),
    );
}

/** Where enemies whom he cannot hit now would come into the open. */
export function openingsOf(
  { ruleset }: Survey,
  approaches: readonly Approach[],
  { view, soldier }: Situation,
): Opening[] {
  return approaches.flatMap((approach) => {
    const { enemy, source } = approach.foe;
    if (source === 'seen' && lineOfFire(view.board, soldier, enemy)) return [];
    const open = approach.squares.filter(
      (at) =>
        !same(at, soldier.at) &&
        lineOfFire(view.board, soldier, { at, pinned: true })?.shelter === null,
    );
    const [first] = open;
    if (!first) return [];
    const shot = weightOf(ruleset.threat(view, soldier, revised(enemy, { at: first })));
    return open.map((at) => ({ approach, at, worth: approach.chance * shot }));
  });
}

/** Angles and cones laid across the likeliest of those places. */
export function ambushesOf(
  { ruleset }: Survey,
  situation: Situation,
  openings: readonly Opening[],
): Choice[] {
  const firsts = openings.filter(
    ({ approach }, place) => openings[place - 1]?.approach !== approach,
  );
  const aims = leading(firsts, MOST_AIMS, ({ worth }) => worth).filter(
    ({ at }, place, all) => all.findIndex((other) => same(other.at, at)) === place,
  );
  if (aims.length === 0) return [];
  return ruleset.actions
    .filter((action) => ['watch', 'cone'].includes(action.purpose) && isOpen(action, situation))
    .flatMap((action) =>
      (action.purpose === 'cone' ? aims.slice(0, 1) : aims).flatMap(({ at }) => {
        const options = action.purpose === 'watch' ? optionsOf(action, situation).slice(0, 1) : [];
        const plain = { action: action.id, at };
        const command =
          options.length > 0 ? { ...plain, options: options.map(({ id }) => id) } : plain;
        const plan = check(ruleset, situation, command);
        return isRefusal(plan) ? [] : { action, command, plan };
      }),
    );
}

/** What a watch is worth against enemies who have yet to come into it. */
export function noteAmbush(
  openings: readonly Opening[],
  { plan: { watch } }: Choice,
  note: Note,
): void {
  if (!watch) return;
  const crossed = new Map<Approach, number>();
  for (const { approach, at, worth } of openings)
    if (includes(watch.squares, at)) crossed.set(approach, worth);
  // An angle fires once, so each further enemy adds only for when the others have not come.
  let unspent = 1;
  for (const [{ foe, chance }, worth] of crossed) {
    if (watch.shape === 'cone') note('coneOnPath', worth);
    else note(foe.source === 'unmet' ? 'angleOnGuess' : 'angleOnPath', unspent * worth);
    unspent *= 1 - Math.min(1, chance) / 2;
  }
}
