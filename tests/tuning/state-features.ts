import { postsOf } from '../../src/ai/posts.ts';
import { lossesToRout, winnerAtLimit } from '../../src/battle/objectives.ts';
import { isLost, squadOf } from '../../src/battle/state.ts';
import { summaryOf } from '../../src/battle/summary.ts';
import { hasFooting, hasGravity } from '../../src/grid/board.ts';
import { distancesTo } from '../../src/grid/distances.ts';
import { distance } from '../../src/grid/square.ts';
import { RULESETS } from '../../src/rulesets/index.ts';

const KINDS = ['hold', 'console', 'exit', 'rescue', 'survive'];

const sum = (items, amount) => items.reduce((total, item) => total + Number(amount(item)), 0);

/** The least harm that would rout a side. */
export function marginOf(ruleset, view, side: number): number {
  const roster = view.roster.filter((each) => each.side === side);
  const bearable = lossesToRout(roster.length) - roster.filter(isLost).length;
  const strengths = squadOf(view, side).map((him) => summaryOf(ruleset, him).strength);
  return sum(strengths.sort((a, b) => a - b).slice(0, bearable), Number);
}

function sideFeatures(ruleset, view, side: number): number[] {
  const [objective] = view.mission.objectives;
  const squad = squadOf(view, side);
  const enemies = squadOf(view, 1 - side);
  const roster = view.roster.filter((each) => each.side === side);
  const bearable = lossesToRout(roster.length) - roster.filter(isLost).length;
  const strengthOf = (him) => summaryOf(ruleset, him).strength;
  const strength = sum(squad, strengthOf);
  const isDue = ({ id }) => view.order.indexOf(id) >= view.order.indexOf(view.active);
  const shots = squad.map((him) => ({
    him,
    harm: Math.max(0, ...enemies.map((enemy) => ruleset.threat(view, him, enemy).harm)),
  }));
  const competes = Number(objective.sides.includes(side));
  const share = view.progress[0][side] / objective.needed;
  const posts = postsOf(view.board, objective);
  const toPost = distancesTo(view.board, posts);
  const farOf = (him) => (posts.length > 0 ? Math.min(40, toPost(him.at)) : 0);
  const nearest = Math.min(40, ...squad.map(farOf));
  const onPost = Number(posts.length > 0 && squad.some((him) => !him.pinned && farOf(him) === 0));
  const presence = sum(squad, (him) => strengthOf(him) * Math.exp(-farOf(him) / 6));
  const charge = squad.find(({ id }) => id === objective.soldier);
  const roundsLeft = view.mission.roundLimit - view.round + 1;
  const isLast = Number(competes && objective.needed - view.progress[0][side] === 1);
  const margin = marginOf(ruleset, view, side);
  return [
    Math.log(0.15 + margin),
    0.5 / (0.3 + margin),
    bearable === 1
      ? Math.max(
          0,
          ...enemies.map((enemy) =>
            Math.max(
              ...squad.map(
                (him) => ruleset.threat(view, enemy, him).harm / (0.1 + strengthOf(him)),
              ),
            ),
          ),
        )
      : 0,
    strength / 3,
    Math.log(0.3 + strength),
    squad.length / 4,
    1 / bearable,
    sum(squad, (him) => him.pinned) / 2,
    sum(squad, (him) => summaryOf(ruleset, him).suppression ?? 0) / 3,
    sum(squad, (him) => isDue(him) && !him.pinned) / 3,
    sum(shots, ({ him, harm }) => (him.pinned ? 0 : harm)),
    sum(shots, ({ him, harm }) => (isDue(him) && !him.pinned ? harm : 0)),
    sum(squad, (him) => !hasFooting(view.board, him.at)) / 2,
    sum(squad, (him) => him.sheet.grenades ?? 0) / 4,
    sum(view.watches, ({ owner }) => view.roster[owner].side === side) / 2,
    competes,
    objective.kind === 'survive' ? 0 : share,
    objective.kind === 'survive' ? share ** 2 : 0,
    isLast,
    isLast * onPost,
    isLast * Math.exp(-nearest / 4),
    competes * onPost * share,
    onPost,
    onPost * competes,
    presence / 2,
    (presence * competes) / 2,
    presence * share,
    (nearest * competes) / 15,
    (nearest * (1 - competes)) / 15,
    (competes * sum(squad, farOf)) / squad.length / 15,
    competes * Math.min(2, nearest / (4 * roundsLeft)),
    charge ? strengthOf(charge) : 0,
    charge ? Math.exp(-farOf(charge) / 8) : 0,
    Number(winnerAtLimit(view) === side) * (2 / (1 + roundsLeft)),
  ];
}

/** The true state as the critic reads it. The critic only judges battles afterwards, so it may see all. */
export function stateFeatures(ruleset, view, side: number): number[] {
  const [own, enemies] = [squadOf(view, side), squadOf(view, 1 - side)];
  const gap = Math.min(30, ...own.flatMap((him) => enemies.map(({ at }) => distance(at, him.at))));
  return [
    ...sideFeatures(ruleset, view, side),
    ...sideFeatures(ruleset, view, 1 - side),
    ...[
      ...KINDS.map((kind) => kind === view.mission.objectives[0].kind),
      ...RULESETS.map((each) => each === ruleset),
      hasGravity(view.board, own[0].at),
    ].map(Number),
    gap / 15,
    view.round / view.mission.roundLimit,
  ];
}
