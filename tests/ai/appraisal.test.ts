import { expect, test } from 'vitest';
import { appraise, entriesOf } from '../../src/ai/hard/appraisal.ts';
import { surveyOf } from '../../src/ai/hard/survey.ts';
import { tollOf } from '../../src/ai/hard/toll.ts';
import WEIGHTS from '../../src/ai/hard/weights.json' with { type: 'json' };
import { situationOf } from '../../src/battle/check.ts';
import { at, move, table } from '../table.ts';

test('hard tells a player that putting down one unhurt soldier is worth 1', () => {
  const felling = appraise(WEIGHTS, (note) => {
    note('harm', 1);
    note('takeDown', 1);
  });
  expect(entriesOf(WEIGHTS, felling).reduce((sum, { worth }) => sum + worth, 0)).toBeCloseTo(1);
});

test('hard expects a known cone to halt a move across it, and no other', () => {
  const game = table('1...... ###~### ###~### ###~### ###0###', {
    soldiers: { 0: { weapons: [{ id: 'smg', rounds: 30 }] } },
  });
  game.play({ action: 'auto', at: at(3, 0) });
  const situation = situationOf(game.view());
  const survey = surveyOf(WEIGHTS, game.ruleset, situation);
  const haltsBefore = (x: number) => tollOf(survey, situation, game.plan(move(x, 0))).halts;
  expect(haltsBefore(5)).toBeGreaterThan(0.5);
  expect(haltsBefore(1)).toBe(0);
});
