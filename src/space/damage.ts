import { chanceThat, mapOdds, meanOf, type Odds } from '../dice/odds.ts';

export function certain<Outcome>(outcome: Outcome): Odds<Outcome> {
  return [{ outcome, chance: 1 }];
}

/** The odds of a second roll that depends on a first. */
export function followed<First, Second>(
  odds: Odds<First>,
  next: (outcome: First) => Odds<Second>,
): Odds<Second> {
  const paths = odds.flatMap((first) =>
    next(first.outcome).map(({ outcome, chance }) => ({ outcome, chance: chance * first.chance })),
  );
  return mapOdds(paths, (outcome) => outcome);
}

/** The odds of the total of some separate rolls for damage. */
export function summed(parts: readonly Odds<number>[]): Odds<number> {
  let totals = [1];
  for (const part of parts) {
    const next: number[] = [];
    for (const [sum, soFar = 0] of totals.entries())
      for (const { outcome, chance } of part)
        next[sum + outcome] = (next[sum + outcome] ?? 0) + soFar * chance;
    totals = next;
  }
  return Array.from(totals, (chance = 0, outcome) => ({ outcome, chance })).filter(
    ({ chance }) => chance > 0,
  );
}

export function meanDamage(odds: Odds<number>): number {
  return meanOf(odds, (damage) => damage);
}

export function chanceToHit(odds: Odds<number>): number {
  return chanceThat(odds, (damage) => damage > 0);
}
