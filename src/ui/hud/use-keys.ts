import { useEffect } from 'preact/hooks';

/** After a click, Enter and Space should go back to the battle, not press that button again. */
function releaseFocus({ detail, target }: MouseEvent): void {
  const control =
    target instanceof Element ? target.closest<HTMLElement>('button, input, summary, a') : null;
  if (detail > 0 && !control?.closest('dialog')) control?.blur();
}

/** Sends the window's keys to a handler for as long as a component is shown. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  useEffect(() => {
    const lifetime = new AbortController();
    addEventListener('keydown', onKey, { signal: lifetime.signal });
    addEventListener('click', releaseFocus, { signal: lifetime.signal, capture: true });
    return () => lifetime.abort();
  }, []);
}
