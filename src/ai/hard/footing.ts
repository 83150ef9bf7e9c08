import { slideOf } from '../../battle/flight.ts';
import { isPowered } from '../../battle/mobility.ts';
import { type Field, revised, type Soldier } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { hasFooting, isHandhold } from '../../grid/board.ts';
import { type Note, one } from './appraisal.ts';
import type { Survey } from './survey.ts';

/** What is left of a risk for each thing that may yet save him: a grab, a turn, a piece in the way. */
const PAST_A_GRAB = 0.35;
const PAST_A_TURN = 0.2;
const PAST_A_PIECE = 0.5;
const SLIDES_FORESEEN = 3;

function riskAmong(field: Field, soldier: Soldier, slides: number): number {
  const slide = slides > 0 && slideOf(field, soldier);
  if (!slide) return 0;
  const grab = slide.steps.some((square) => isHandhold(field.board, square)) ? PAST_A_GRAB : 1;
  if (slide.end !== 'floating') return slide.end === 'adrift' ? grab : 0;
  return grab * PAST_A_TURN * riskAmong(field, revised(soldier, { at: slide.landing }), slides - 1);
}

/** Roughly, the chance that his momentum takes him off the map. */
export function riskOfDrifting(view: View, soldier: Soldier): number {
  if (soldier.status === 'adrift') return 1;
  const unhindered = riskAmong({ board: view.board, soldiers: [] }, soldier, SLIDES_FORESEEN);
  return (
    unhindered && Math.max(PAST_A_PIECE * unhindered, riskAmong(view, soldier, SLIDES_FORESEEN))
  );
}

/** What it means to end a turn afloat: where his momentum takes him next, and how that may end. */
export function noteFooting(
  { ruleset, errand }: Survey,
  view: View,
  soldier: Soldier,
  note: Note,
): void {
  if (hasFooting(view.board, soldier.at)) return;
  const slide = slideOf(view, soldier);
  const helpless = isPowered(soldier) ? 0.2 : 1;
  note('floating', helpless);
  note('stranded', helpless * one(!slide?.steps.some((square) => isHandhold(view.board, square))));
  if (!slide) return;
  note('adrift', riskOfDrifting(view, soldier));
  note('crash', one(ruleset.isCrash(slide)));
  if (slide.end !== 'adrift')
    note('slideTowardGoal', errand.worthOf(slide.landing) - errand.worthOf(soldier.at));
}
