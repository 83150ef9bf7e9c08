import type { Purpose, Situation } from '../battle/action.ts';
import type { Choice } from '../battle/check.ts';
import type { Soldier } from '../battle/state.ts';
import { findKnown, knownEnemies, rosterEntry, type View } from '../battle/view.ts';
import { squaresOf } from '../grid/route.ts';
import { BEARINGS, distance, inMetres, minus, type Square, same } from '../grid/square.ts';
import type { Alternative } from './explanation.ts';
import type { Deliberation, Weighed } from './player.ts';
import { reasonsFor } from './reasons.ts';

const MOST_SHOWN = 4;

function bearing(from: Square, to: Square): string {
  const { x, y } = minus(to, from);
  const eighths = Math.round((Math.atan2(x, -y) / (2 * Math.PI)) * BEARINGS.length);
  return BEARINGS.at(eighths) ?? '';
}

function course(from: Square, to: Square): string {
  return `${inMetres(distance(from, to))} ${bearing(from, to)}`;
}

/** The square that a step is aimed at, unless that is only where he is going. */
function targetOf(view: View, { action, command, plan }: Choice): Square | null {
  if (plan.route || action.purpose === 'propel') return null;
  if (plan.blast) return plan.blast.flight.at(-1) ?? null;
  const named = findKnown(view, command.target);
  return command.at ?? named?.at ?? null;
}

const AIMED: readonly Purpose[] = ['shot', 'cone', 'blast', 'melee', 'watch', 'aim'];

/** Whom or what a step is aimed at, as the words that follow its name. */
function aimOf(view: View, him: Soldier, step: Choice): string {
  const target = targetOf(view, step);
  const enemy = knownEnemies(view, him.side).find(({ at }) => target && same(at, target));
  const id = step.command.target ?? enemy?.id ?? him.id;
  if (id !== him.id)
    return `${AIMED.includes(step.action.purpose) ? ' at' : ':'} ${rosterEntry(view, id).name}`;
  return target && !same(target, him.at) ? ` to the ${bearing(him.at, target)}` : '';
}

function phrase(view: View, him: Soldier, step: Choice): string {
  const { action, plan } = step;
  const name = action.purpose === 'objective' ? action.name : plan.title.replace(/, (.+)/, ' ($1)');
  const way = same(him.at, plan.after.at) ? '' : course(him.at, plan.after.at);
  if (plan.route) return `${name} ${way}`;
  if (action.purpose === 'propel') return way ? `${name} to go ${way}` : name;
  return `${name}${aimOf(view, him, step)}${way && ` and drift ${way}`}`;
}

function titleOf({ view, soldier }: Situation, steps: readonly Choice[]): string {
  return steps
    .map((step, place) => {
      const text = phrase(view, steps[place - 1]?.plan.after ?? soldier, step);
      const isProper = step.action.purpose === 'leave' || /^\S+ [A-Z]/.test(step.action.name);
      return place === 0 || isProper ? text : `${text.charAt(0).toLowerCase()}${text.slice(1)}`;
    })
    .join(', then ');
}

function pathOf({ soldier }: Situation, steps: readonly Choice[]): Square[] {
  return [
    soldier.at,
    ...steps.flatMap(({ action, plan }) => {
      if (plan.route) return squaresOf(plan.route);
      return action.purpose === 'watch' ? [] : (plan.kick?.flight?.steps ?? []);
    }),
  ];
}

const DISTINCT: readonly Purpose[] = [...AIMED, 'objective', 'rally'];

/** What a turn is for. Turns that differ only by a square, a stance or a chore are one idea. */
function ideaOf({ soldier }: Situation, { steps }: Weighed): string {
  return steps
    .flatMap(({ action, command, plan }) => {
      if (plan.route || action.purpose === 'propel') return bearing(soldier.at, plan.after.at);
      return DISTINCT.includes(action.purpose) ? `${action.purpose} ${command.target}` : [];
    })
    .join();
}

/** The best few different turns, with the one that was taken, and the place of that one. */
export function alternativesOf(
  situation: Situation,
  { turns, taken, idle }: Deliberation,
): { readonly alternatives: Alternative[]; readonly chosen: number } {
  const ideas = new Map([[ideaOf(situation, taken), taken]]);
  for (const turn of turns) {
    const idea = ideaOf(situation, turn);
    if (ideas.size < MOST_SHOWN && !ideas.has(idea)) ideas.set(idea, turn);
  }
  const shown = turns.filter((turn) => [...ideas.values()].includes(turn));
  const baseline = idle();
  const alternatives = shown.map(({ steps, entries }): Alternative => {
    const reasons = reasonsFor(situation.view, entries(), baseline);
    return {
      title: titleOf(situation, steps),
      commands: steps.map(({ command }) => command),
      path: pathOf(situation, steps),
      target: steps.map((step) => targetOf(situation.view, step)).findLast(Boolean) ?? null,
      score: reasons.reduce((sum, { worth }) => sum + worth, 0),
      reasons,
    };
  });
  return { alternatives, chosen: shown.indexOf(taken) };
}
