import type { Action, Plan, Situation } from '../../battle/action.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { squaresOf } from '../../grid/route.ts';
import { minus, type Square, same } from '../../grid/square.ts';
import type { Overlay } from '../../render/stage.ts';
import { oncePerAction } from './once.ts';
import { outlookOf } from './outlook.ts';
import { figureOf, watchMark } from './picture.ts';
import { aimOf, choicesNow, type Preview, planOf } from './preview.ts';

const reachOf = oncePerAction((move, situation): Overlay['reach'] =>
  choicesNow(move, situation).map(({ plan }) => ({
    at: plan.after.at,
    by: plan.gates || plan.stops ? 'roll' : plan.route?.push ? 'push' : 'foot',
  })),
);

function pickableSquares(action: Action, situation: Situation): Square[] {
  return choicesNow(action, situation).flatMap(({ command }) => aimOf(situation, command) ?? []);
}

function planMarks(ruleset: Ruleset, situation: Situation, plan: Plan): Overlay {
  const { view, soldier } = situation;
  const { route, line, watch, blast, area, kick } = plan;
  const { onlookers, slide } = outlookOf(ruleset, situation, plan);
  const drift = kick?.flight?.steps.length ? kick.flight : null;
  const figure =
    drift &&
    figureOf(ruleset, view.board, {
      ...soldier,
      at: drift.landing,
      facing: minus(soldier.at, drift.landing),
    });
  return {
    ...(route && {
      path: {
        squares: [soldier.at, ...squaresOf(route)],
        pushFrom: route.push && route.steps.length,
      },
      sightLines: onlookers.map(({ enemy, cover }) => ({ enemy: enemy.at, to: route.to, cover })),
    }),
    ...(line && { shot: { ...line, shooter: soldier.at } }),
    ...(watch && { watch: watchMark(view, watch) }),
    ...(blast && { blast }),
    ...(area && { area }),
    ...(drift &&
      figure && {
        ghost: {
          figure: { ...figure, pose: 'exposed' },
          from: drift.from,
          to: drift.landing,
          danger: drift.end === 'adrift',
        },
      }),
    ...(slide &&
      !same(slide.from, slide.landing) && {
        slide: { from: slide.from, to: slide.landing, danger: slide.danger },
      }),
  };
}

/** Where an order's consequences fall, ending with what it is aimed at. */
export function consequencesOf({ slide, ghost, path, blast, watch, shot }: Overlay): Square[] {
  return [
    slide?.to,
    ghost?.to,
    ghost?.from,
    path?.squares.at(-1),
    ...(blast?.squares ?? []),
    watch?.toward,
    shot?.to,
  ].filter((square) => square !== undefined);
}

/** The one tactical overlay for what the player has picked and is pointing at. */
export function overlayOf(
  ruleset: Ruleset,
  situation: Situation,
  picked: Action | null,
  preview: Preview | null,
): Overlay {
  const plan = planOf(preview);
  const isMoving = picked ? picked.purpose === 'dash' : !plan || plan.route !== undefined;
  const going = isMoving && (picked ?? ruleset.actions.find(({ purpose }) => purpose === 'move'));
  return {
    ...(going && { reach: reachOf(going, situation) }),
    ...(picked &&
      (picked.aimedAt !== 'square' || ['door', 'leave'].includes(picked.purpose)) && {
        choices: pickableSquares(picked, situation),
      }),
    ...(plan && planMarks(ruleset, situation, plan)),
    ...(preview?.onward && { onward: preview.onward }),
  };
}
