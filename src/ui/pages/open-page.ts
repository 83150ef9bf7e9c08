import { signal } from '@preact/signals';
import { LAB_ROUTE, placeIn, RULES_ROUTE } from '../routes.ts';
import { until } from './until.ts';

/** The fragment of the page that lies over the screen, which goes on beneath it. */
export const openPage = signal<string | null>(null);

export function isPage(hash: string): boolean {
  return [LAB_ROUTE, RULES_ROUTE].some((route) => placeIn(route, hash) !== null);
}

/** Shows a page in the present entry of the history. Its address leaves out any battle beneath. */
export function turnPage(hash: string): void {
  history.replaceState(history.state, '', location.pathname + hash);
  openPage.value = hash;
}

/** Resolves once no page lies over the screen, so that nothing is played out unseen. */
export function uncovered(): Promise<void> {
  return until(() => openPage.value === null);
}
