import type { Plan, Situation } from '../../battle/action.ts';
import type { Effect } from '../../battle/prospect.ts';
import { revised, type Soldier } from '../../battle/state.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { squaresOf } from '../../grid/route.ts';
import { distance, includes, minus, type Square, STILL } from '../../grid/square.ts';
import { weightOf } from '../normal/weights.ts';
import { bestOf } from '../ranking.ts';
import { type Appraisal, appraise } from './appraisal.ts';
import type { Survey } from './survey.ts';

/** The chance that each kind of waiting gun fires on him. */
const FIRES = { coneToll: 1, angleToll: 0.75, angleTollAside: 0.15, lurkerToll: 0.15 } as const;

/** A shot that a step may draw, and how sure he is that the gunner is there. */
interface Risk {
  readonly term: keyof typeof FIRES;
  readonly certainty: number;
  readonly shot: Effect;
}

interface Toll extends Appraisal {
  /** The chance that he is pinned on the way, which is the end of his plans. */
  readonly halts: number;
}

/** A held angle is secret, but anyone can see roughly which way a soldier faces: to 20 degrees. */
const FACING_COSINE = Math.cos(Math.PI / 9);

function faces({ at, facing }: Soldier, square: Square): boolean {
  const { x, y } = minus(square, at);
  return (
    x * facing.x + y * facing.y >= FACING_COSINE * distance(square, at) * distance(facing, STILL)
  );
}

function risksOf(
  { ruleset, contacts }: Survey,
  { view, soldier }: Situation,
  { route, watch, kick, blast, line, after }: Plan,
): Risk[] {
  const drift = watch?.shape === 'line' ? [] : (kick?.flight?.steps ?? []);
  const entered = route ? squaresOf(route) : drift;
  const attacks = Boolean(blast ?? line ?? watch) && watch?.mode !== 'blind';
  if (entered.length === 0 && !attacks) return [];
  const path = [soldier.at, ...entered];
  const isOpenTo = (enemy: Soldier, at: Square): boolean => {
    const shelter = lineOfFire(view.board, enemy, { at, pinned: soldier.pinned })?.shelter;
    return shelter !== undefined && (attacks || shelter?.extent !== 'full');
  };
  const shotAt = (gunner: Soldier, at: Square): Effect =>
    ruleset.threat(view, gunner, revised(attacks ? after : soldier, { at }));
  const risks: Risk[] = [];
  for (const { owner, squares, attacked } of view.watches) {
    const gunner = contacts.find(({ enemy }) => enemy.id === owner)?.enemy;
    if (!gunner || attacked.includes(soldier.id)) continue;
    const shots = path.filter((at) => includes(squares, at)).map((at) => shotAt(gunner, at));
    const shot = bestOf(shots, weightOf);
    if (shot) risks.push({ term: 'coneToll', certainty: 1, shot });
  }
  for (const { enemy, source, certainty, isPoised } of contacts) {
    if (enemy.pinned || (source === 'seen' && !isPoised)) continue;
    const open = path.filter((at) => isOpenTo(enemy, at));
    const faced = isPoised && open.find((at) => faces(enemy, at));
    const term = isPoised ? 'angleTollAside' : 'lurkerToll';
    if (faced) risks.push({ term: 'angleToll', certainty: 1, shot: shotAt(enemy, faced) });
    else if (open[0]) risks.push({ term, certainty, shot: shotAt(enemy, open[0]) });
  }
  return risks;
}

/** The fire that a step would draw: from the cones he knows of, and from anyone who lies in wait. */
export function tollOf(survey: Survey, situation: Situation, plan: Plan): Toll {
  const risks = survey.hasWatches ? risksOf(survey, situation, plan) : [];
  const { score, recount } = appraise(survey.weights, (note) => {
    for (const { term, certainty, shot } of risks) note(term, certainty * weightOf(shot));
  });
  const passes = risks.reduce(
    (chance, { term, certainty, shot }) =>
      chance * (1 - FIRES[term] * certainty * Math.min(1, shot.pin)),
    1,
  );
  return { score, recount, halts: situation.soldier.pinned ? 0 : 1 - passes };
}
