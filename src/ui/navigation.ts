import { signal } from '@preact/signals';
import { LinkError, linkTo, readLink } from './link.ts';
import { overrides } from './preferences.ts';
import type { Skirmish } from './skirmish.ts';

export type Screen =
  | { readonly name: 'title'; readonly problem?: string }
  | { readonly name: 'setup' | 'briefing'; readonly skirmish: Skirmish }
  /** `attempt` tells a restart from the battle before it. */
  | { readonly name: 'battle'; readonly skirmish: Skirmish; readonly attempt: number };

export const screen = signal<Screen>({ name: 'title' });

let attempts = 0;

/** Shows what the page's address asks for. */
export function followLink(): void {
  try {
    const link = readLink(location.search);
    overrides.value = { ...overrides.value, ...link.overrides };
    screen.value = link.skirmish
      ? { name: 'battle', skirmish: link.skirmish, attempt: ++attempts }
      : { name: 'title' };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    screen.value = { name: 'title', problem: `That link cannot be followed. ${error.message}` };
  }
}

export function showMenu(next: Exclude<Screen, { name: 'battle' }>): void {
  history.replaceState(null, '', location.pathname);
  screen.value = next;
}

/** Starts a battle, and makes the page's address the link to it. */
export function fight(skirmish: Skirmish): void {
  history.replaceState(null, '', linkTo(skirmish));
  screen.value = { name: 'battle', skirmish, attempt: ++attempts };
}
