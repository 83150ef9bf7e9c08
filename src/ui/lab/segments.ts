import type { Outcome, Tone } from '../../battle/prospect.ts';
import type { Distribution } from '../../lab/distribution.ts';

const WOUND_TONES: readonly Tone[] = ['light', 'severe', 'mortal'];

/**
 * A distribution as the segments of a battle's odds bar. The bar rounds the harmful outcomes
 * together, and the lab has no soldier to weigh harm by, so it goes by their tones.
 */
export function segmentsOf({ rows }: Distribution): Omit<Outcome, 'pin' | 'progress'>[] {
  return rows.flatMap(({ answer, label, tone, exactly: chance }) =>
    tone && chance > 0
      ? { id: String(answer), label, tone, chance, harm: Number(WOUND_TONES.includes(tone)) }
      : [],
  );
}
