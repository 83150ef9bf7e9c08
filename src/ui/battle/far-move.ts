import { bestOf } from '../../ai/ranking.ts';
import type { Action, Plan, Situation } from '../../battle/action.ts';
import { isRefusal } from '../../battle/command.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { type Board, canEnter, hasFooting, withinArmsReach } from '../../grid/board.ts';
import { distancesTo } from '../../grid/distances.ts';
import { march } from '../../grid/march.ts';
import { COMPASS, plus, type Square } from '../../grid/square.ts';
import { keyOf } from '../../match/command-key.ts';
import { oncePerKey } from './once.ts';
import { choicesNow, type Preview, previewOf } from './preview.ts';

const marches = oncePerKey<Preview>();

/** The move points of progress that a far click gives up, so as not to leave him floating. */
const DETOUR_TO_KEEP_FOOTING = 3;

/** Of two stops that are as near the goal, he takes the cheaper. */
const WEIGHT_OF_COST = 0.01;

/** A move to a square, or beside it if it is solid. If that is too far, as far as he can get. */
export function movePreview(
  ruleset: Ruleset,
  situation: Situation,
  move: Action,
  to: Square,
): Preview {
  const direct = previewOf(ruleset, situation, move, { at: to });
  if (!isRefusal(direct.answer) || direct.answer.refused !== 'out-of-reach') return direct;
  return marches(
    situation,
    keyOf(direct.command),
    () => marchPreview(situation, move, to) ?? direct,
  );
}

function goalsFor(board: Board, to: Square): Square[] {
  if (canEnter(board, to)) return [to];
  return COMPASS.map((step) => plus(to, step)).filter(
    (beside) => canEnter(board, beside) && withinArmsReach(board, beside, to),
  );
}

function marchPreview(situation: Situation, move: Action, to: Square): Preview | null {
  const { board } = situation.view;
  const goals = goalsFor(board, to);
  const far = distancesTo(board, goals);
  const left = ({ after, route }: Plan): number =>
    far(after.at) +
    (hasFooting(board, after.at) ? 0 : DETOUR_TO_KEEP_FOOTING) +
    (route?.cost ?? 0) * WEIGHT_OF_COST;
  const nearer = choicesNow(move, situation).filter(
    ({ plan }) => far(plan.after.at) < far(situation.soldier.at),
  );
  const best = bestOf(nearer, ({ plan }) => -left(plan));
  if (!best) return null;
  const stop = best.plan.after.at;
  const ways = goals.map((goal) => march(board, stop, goal)).filter((way) => way !== null);
  const rest = bestOf(ways, ({ length }) => -length) ?? [];
  const preview = { action: move, command: best.command, answer: best.plan };
  return far(stop) === 0 ? preview : { ...preview, onward: [stop, ...rest] };
}
