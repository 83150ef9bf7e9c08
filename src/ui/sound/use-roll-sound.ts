import { useEffect, useRef } from 'preact/hooks';
import type { Distribution } from '../../lab/distribution.ts';
import { cue, RESULT_DELAY } from './output.ts';

type Row = Distribution['rows'][number];

/**
 * Gives a function that rattles the dice. Their verdict is then sounded once `row` shows it, which
 * may be some steps later. `roll` is whatever tells one roll from the next.
 */
export function useRollSound(roll: unknown, row: Row | undefined): () => void {
  const isAwaited = useRef(false);
  useEffect(() => {
    if (!row || !isAwaited.current) return;
    isAwaited.current = false;
    // A bare number is neither good nor bad.
    if (row.tone === null) return;
    cue(row.tone === 'neutral' || row.tone === 'stopped' ? 'failure' : 'success', RESULT_DELAY);
  }, [roll, row?.answer]);
  return () => {
    isAwaited.current = true;
    cue('dice');
  };
}
