import { increments } from '../../battle/ballistics.ts';
import { forecasting } from '../../battle/forecasts.ts';
import { type Outcome, outcomesOf } from '../../battle/prospect.ts';
import type { Soldier } from '../../battle/state.ts';
import { type Odds, oddsOf } from '../../dice/odds.ts';
import { harmLegend } from './harm.ts';
import {
  type Fire,
  type FusedShot,
  fire,
  type Harm,
  prepareFire,
  verdictOf,
} from './rules/shot.ts';
import type { Sheet } from './sheet.ts';

/** A shot's rolls, their odds, and what those come to for its target. */
export interface Forecast {
  readonly input: Fire;
  readonly odds: Odds<Harm>;
  readonly outcomes: readonly Outcome[];
}

const forecasts = forecasting<Forecast>();

export function forecastOf(shot: FusedShot, target: Soldier<Sheet>, onlyNerve: boolean): Forecast {
  const { light, severe, suppression } = target.sheet;
  const facts = Object.values(shot);
  // Distance counts only by its range increment.
  facts[Object.keys(shot).indexOf('squares')] = increments(shot);
  facts.push(onlyNerve, light, severe, suppression);
  return forecasts(facts, () => {
    const input = onlyNerve ? { ...prepareFire(shot), strike: null } : prepareFire(shot);
    const odds = oddsOf(fire, input);
    return { input, odds, outcomes: outcomesOf(odds, harmLegend(target), verdictOf) };
  });
}
