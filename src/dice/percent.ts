/** Sums of exact fractions can fall this far short of 1. */
const ROUNDING_ERROR = 1e-12;

/** A chance in per cent, without the sign. Never 0 or 100 unless it is certain. */
export function percent(chance: number, places = 0): string {
  const whole = 100 * 10 ** places;
  const shown = (parts: number): string => (parts / 10 ** places).toFixed(places);
  // An exact half rounds up, whichever side of it a sum's dust falls.
  const parts = Math.round((chance + ROUNDING_ERROR) * whole);
  if (parts <= 0) return chance > ROUNDING_ERROR ? `<${shown(1)}` : shown(0);
  return parts === whole && chance < 1 - ROUNDING_ERROR ? `>${shown(whole - 1)}` : shown(parts);
}

/** A chance in a table of exact odds, which lists even the remotest. */
export function exactPercent(chance: number): string {
  return `${percent(chance > 0 ? Math.max(chance, 2 * ROUNDING_ERROR) : 0, 2)}%`;
}
