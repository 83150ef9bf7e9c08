import { type Outcome, outcomesOf } from '../../battle/prospect.ts';
import type { Soldier } from '../../battle/state.ts';
import { type Odds, oddsOf } from '../../dice/odds.ts';
import { rememberingByFacts } from '../../memo/by-facts.ts';
import { lasting } from '../../memo/lasting.ts';
import { reflexOf } from '../d20/blast.ts';
import { saveBonus } from '../d20/body.ts';
import type { Caught } from '../d20/gunplay.ts';
import { factsOf } from '../d20/rules/shot.ts';
import { dieOf } from '../quality/rules/dice.ts';
import { harmLegend } from './harm.ts';
import { blast, type FusedBlast, prepareBlast } from './rules/blast.ts';
import {
  type Fire,
  type FusedShot,
  fire,
  type Harm,
  prepareFire,
  verdictOf,
} from './rules/shot.ts';
import type { Sheet } from './sheet.ts';

/** An attack's rolls, their odds, and what those come to for its target. */
interface Forecast<Input> {
  readonly input: Input;
  readonly odds: Odds<Harm>;
  readonly outcomes: readonly Outcome[];
}

const shots = lasting(rememberingByFacts<Forecast<Fire>>());
const blasts = lasting(rememberingByFacts<Forecast<FusedBlast>>());

export function forecastOf(shot: FusedShot, target: Soldier<Sheet>): Forecast<Fire> {
  const { light, severe, suppression } = target.sheet;
  const facts = factsOf(shot);
  facts.push(light, severe, suppression);
  return shots(facts, () => {
    const input = prepareFire(shot);
    const odds = oddsOf(fire, input);
    return { input, odds, outcomes: outcomesOf(odds, harmLegend(target), verdictOf) };
  });
}

export function blastForecastOf(caught: Caught<Sheet>): Forecast<FusedBlast> {
  const { thrower, target, refuge } = caught;
  const { character, sheet } = target;
  const quality = dieOf(thrower.character, 'combat');
  const reflex = refuge && saveBonus(character);
  const facts = [reflex, character.armour, quality, sheet.light, sheet.severe, sheet.suppression];
  return blasts(facts, () => {
    const input = prepareBlast(reflexOf(caught), character.armour, quality);
    const odds = oddsOf(blast, input);
    return { input, odds, outcomes: outcomesOf(odds, harmLegend(target), verdictOf) };
  });
}
