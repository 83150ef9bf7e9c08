import type { Plan, Situation } from '../../battle/action.ts';
import { revised, type Soldier } from '../../battle/state.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { squaresOf } from '../../grid/reach.ts';
import { distance, includes, minus, type Square, STILL } from '../../grid/square.ts';
import { weightOf } from '../normal/weights.ts';
import type { Note } from './appraisal.ts';
import type { Survey } from './survey.ts';

/** A held angle is secret, but anyone can see roughly which way a soldier faces: to 20 degrees. */
const FACING_COSINE = Math.cos(Math.PI / 9);

function faces({ at, facing }: Soldier, square: Square): boolean {
  const { x, y } = minus(square, at);
  return (
    x * facing.x + y * facing.y >= FACING_COSINE * distance(square, at) * distance(facing, STILL)
  );
}

/** The fire that a step would draw: from the cones he knows of, and from anyone who lies in wait. */
export function noteToll(
  { ruleset, contacts, hasWatches }: Survey,
  { view, soldier }: Situation,
  { route, watch, kick, blast, line, after }: Plan,
  note: Note,
): void {
  if (!hasWatches) return;
  const drift = watch?.shape === 'line' ? [] : (kick?.flight?.steps ?? []);
  const entered = route ? squaresOf(route) : drift;
  const attacks = Boolean(blast ?? line ?? watch) && watch?.mode !== 'blind';
  if (entered.length === 0 && !attacks) return;
  const path = [soldier.at, ...entered];
  const isOpenTo = (enemy: Soldier, at: Square): boolean => {
    const shelter = lineOfFire(view.board, enemy, { at, pinned: soldier.pinned })?.shelter;
    return shelter !== undefined && (attacks || shelter?.extent !== 'full');
  };
  const shotAt = (gunner: Soldier, at: Square | undefined): number =>
    at ? weightOf(ruleset.threat(view, gunner, revised(attacks ? after : soldier, { at }))) : 0;
  for (const { owner, squares, attacked } of view.watches) {
    const gunner = contacts.find(({ enemy }) => enemy.id === owner)?.enemy;
    if (!gunner || attacked.includes(soldier.id)) continue;
    const within = path.filter((square) => includes(squares, square));
    note('coneToll', Math.max(0, ...within.map((at) => shotAt(gunner, at))));
  }
  for (const { enemy, source, certainty, isPoised } of contacts) {
    if (enemy.pinned || (source === 'seen' && !isPoised)) continue;
    const open = path.filter((at) => isOpenTo(enemy, at));
    const faced = isPoised && open.find((at) => faces(enemy, at));
    if (faced) note('angleToll', shotAt(enemy, faced));
    else note(isPoised ? 'angleTollAside' : 'lurkerToll', certainty * shotAt(enemy, open[0]));
  }
}
