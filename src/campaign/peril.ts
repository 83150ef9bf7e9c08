import type { Hand } from './hand.ts';
import type { Care } from './health/health.ts';
import type { Campaign } from './state.ts';

/** Those whose coma would run out in so many days, with no surgeon to operate (U14). */
export function dyingWithin({ crew }: Campaign, days: number, care: Care): Hand[] {
  if (care === 'hospital') return [];
  return crew.filter(({ health: { coma } }) => coma !== null && coma <= days);
}

export function comatose({ crew }: Campaign): Hand[] {
  return crew.filter(({ health }) => health.coma !== null);
}
