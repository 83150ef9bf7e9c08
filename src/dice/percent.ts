/** Sums of exact fractions can fall this far short of 1. */
const ROUNDING_ERROR = 1e-12;

/** An exact half rounds up, whichever side of it a sum's dust falls. */
function partsOf(chance: number, places = 0): number {
  return Math.round((chance + ROUNDING_ERROR) * 100 * 10 ** places);
}

function written(chance: number, parts: number, places = 0): string {
  const whole = 100 * 10 ** places;
  const shown = (count: number): string => (count / 10 ** places).toFixed(places);
  if (parts <= 0) return chance > ROUNDING_ERROR ? `<${shown(1)}` : shown(0);
  return parts === whole && chance < 1 - ROUNDING_ERROR ? `>${shown(whole - 1)}` : shown(parts);
}

/** A chance in per cent, without the sign. Never 0 or 100 unless it is certain. */
export function percent(chance: number, places = 0): string {
  return written(chance, partsOf(chance, places), places);
}

interface Likely {
  readonly chance: number;
}

function totalOf(outcomes: readonly Likely[]): number {
  return outcomes.reduce((sum, { chance }) => sum + chance, 0);
}

/** Rounds each down, and gives the points left over to those that lost most by it. */
function apportioned(outcomes: readonly Likely[], points: number): [Likely, number][] {
  const floor = ({ chance }: Likely): number => Math.floor((chance + ROUNDING_ERROR) * 100);
  const lost = (outcome: Likely): number => outcome.chance * 100 - floor(outcome);
  const spare = outcomes.reduce((left, outcome) => left - floor(outcome), points);
  return outcomes
    .toSorted((a, b) => lost(b) - lost(a))
    .map((outcome, place) => [outcome, floor(outcome) + Number(place < spare)]);
}

/**
 * Each outcome of a roll with its per cent, rounded so that they add up to 100. Those that count
 * towards a figure shown elsewhere, such as the chance of any wound, add up to that too.
 */
export function withPercents<Outcome extends Likely>(
  outcomes: readonly Outcome[],
  counts: (outcome: Outcome) => boolean,
): (Outcome & { readonly shown: string })[] {
  const counted = outcomes.filter(counts);
  const others = outcomes.filter((outcome) => !counts(outcome));
  const subtotal = partsOf(totalOf(counted));
  const points = new Map([
    ...apportioned(counted, subtotal),
    ...apportioned(others, partsOf(totalOf(outcomes)) - subtotal),
  ]);
  return outcomes.map((outcome) => ({
    ...outcome,
    shown: written(outcome.chance, points.get(outcome) ?? 0),
  }));
}

/** A chance in a table of exact odds, which lists even the remotest. */
export function exactPercent(chance: number): string {
  return `${percent(chance > 0 ? Math.max(chance, 2 * ROUNDING_ERROR) : 0, 2)}%`;
}
