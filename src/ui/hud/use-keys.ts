import { useEffect } from 'preact/hooks';
import { type Commands, useControls } from '../input/layers.ts';
import type { Scope } from '../input/table/control.ts';

/** After a click, Enter and Space should go back to the battle, not press that button again. */
function releaseFocus({ detail, target }: MouseEvent): void {
  const control =
    target instanceof Element ? target.closest<HTMLElement>('button, input, summary, a') : null;
  if (detail > 0 && !control?.closest('dialog')) control?.blur();
}

/** Gives a battle or a fight its controls, for as long as a component is shown. */
export function useKeys(scope: Scope, commands: () => Commands): void {
  useControls(scope, commands);
  useEffect(() => {
    const lifetime = new AbortController();
    addEventListener('click', (event) => releaseFocus(event), {
      signal: lifetime.signal,
      capture: true,
    });
    return () => lifetime.abort();
  }, []);
}
