import { useEffect, useMemo, useReducer } from 'preact/hooks';

const SLICE_MS = 25;

/**
 * The results so far of some work, done a slice at a time so that the page stays alive. It starts
 * again when `key` changes. `isPaced` does one piece a frame, to be watched.
 */
export function useGradually<Piece, Result>(
  key: string,
  pieces: readonly Piece[],
  starting: () => (piece: Piece) => Result,
  isPaced = false,
): readonly Result[] {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const job = useMemo(() => {
    const work = starting();
    const results: Result[] = [];
    const advance = (): void => {
      const until = performance.now() + (isPaced ? 0 : SLICE_MS);
      for (const piece of pieces.slice(results.length)) {
        results.push(work(piece));
        if (performance.now() >= until) return;
      }
    };
    advance();
    return { results, advance };
  }, [key]);
  useEffect(() => {
    if (job.results.length >= pieces.length) return undefined;
    const timer = setTimeout(() => {
      job.advance();
      redraw(undefined);
    });
    return () => clearTimeout(timer);
  });
  return job.results;
}
