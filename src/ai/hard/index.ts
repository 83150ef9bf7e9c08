import type { Situation } from '../../battle/action.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { allSquares } from '../../grid/board.ts';
import { opening } from '../normal/habits.ts';
import { type Deliberation, level, type Player } from '../player.ts';
import { entriesOf } from './appraisal.ts';
import { endingOf } from './ending.ts';
import { linesOf } from './search.ts';
import { surveyOf } from './survey.ts';
import TUNED from './weights.json' with { type: 'json' };

/** Below this chance a square is not worth pointing out. */
const FAINTEST_SUSPICION = 0.01;

function deliberate(ruleset: Ruleset, situation: Situation): Deliberation {
  const { view, soldier } = situation;
  const survey = surveyOf(TUNED, ruleset, situation);
  const turns = linesOf(survey, situation).map((line) => ({
    steps: line.steps,
    entries: () => entriesOf(TUNED, line),
  }));
  const [taken] = turns;
  const first = taken?.steps[0];
  if (!first) throw new Error('There is no legal command');
  return {
    command: opening(survey, situation, first).command,
    turns,
    taken,
    idle: () => entriesOf(TUNED, endingOf(survey, view, soldier)),
    suspicions: () =>
      allSquares(view.board)
        .map((at, index) => ({ at, chance: Math.min(1, survey.density[index] ?? 0) }))
        .filter(({ chance }) => chance >= FAINTEST_SUSPICION),
  };
}

export const HARD: Player = level(
  {
    id: 'hard',
    name: 'Hard',
    description:
      'Plays as a squad: remembers and searches, pins and flanks, covers the ways in and rides its recoil.',
  },
  deliberate,
);
