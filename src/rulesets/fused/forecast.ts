import { type Outcome, outcomesOf } from '../../battle/prospect.ts';
import type { Soldier } from '../../battle/state.ts';
import { type Odds, oddsOf } from '../../dice/odds.ts';
import { increments } from '../d20/rules/shot.ts';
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

// One AI decision weighs thousands of shots, of which only a few dozen differ.
const forecasts = new Map<string, Forecast>();
const CACHE_LIMIT = 20_000;

export function forecastOf(shot: FusedShot, target: Soldier<Sheet>, onlyNerve: boolean): Forecast {
  const { light, severe, suppression } = target.sheet;
  const facts = Object.values({ ...shot, squares: increments(shot) });
  const key = `${facts.join()} ${onlyNerve} ${light} ${severe} ${suppression}`;
  const known = forecasts.get(key);
  if (known) return known;
  const input = onlyNerve ? { ...prepareFire(shot), strike: null } : prepareFire(shot);
  const odds = oddsOf(fire, input);
  const forecast = { input, odds, outcomes: outcomesOf(odds, harmLegend(target), verdictOf) };
  if (forecasts.size >= CACHE_LIMIT) forecasts.clear();
  forecasts.set(key, forecast);
  return forecast;
}
