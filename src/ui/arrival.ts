import * as z from 'zod/mini';
import { FileError } from '../files/error.ts';
import { bookmarked, entry, type Screen, screen, showMenu } from './navigation.ts';
import { isPage, openPage, turnPage } from './pages/open-page.ts';
import { overrides } from './preferences.ts';
import { namesBattle, readOverrides } from './query.ts';
import {
  CAMPAIGN_ROUTE,
  EDITOR_ROUTE,
  LAB_ROUTE,
  LESSONS_ROUTE,
  placeIn,
  REPLAY_ROUTE,
  RULES_ROUTE,
  SANDBOX_ROUTE,
  SHARED_ROUTE,
  SQUADS_ROUTE,
} from './routes.ts';

/** What a page's history entry keeps, so that the screen beneath it can be had after a reload. */
const covering = z.object({ beneath: z.object({ address: z.string(), state: z.unknown() }) });

function screenAt(hash: string): Screen {
  const inSandbox = placeIn(SANDBOX_ROUTE, hash);
  const inLessons = placeIn(LESSONS_ROUTE, hash);
  const inSquads = placeIn(SQUADS_ROUTE, hash);
  const inCampaign = placeIn(CAMPAIGN_ROUTE, hash);
  if (inCampaign) return { name: 'campaign', place: inCampaign };
  if (inSquads) return { name: 'squads', place: inSquads };
  if (inSandbox) return { name: 'sandbox', place: inSandbox };
  if (inLessons) return { name: 'lessons', place: inLessons };
  if (placeIn(EDITOR_ROUTE, hash)) return { name: 'editor' };
  // Which battle was being watched is known only to the tab that watched it.
  if (placeIn(REPLAY_ROUTE, hash)) return { name: 'saves' };
  if (!/^#\/./.test(hash)) return { name: 'title' };
  const known = [
    LESSONS_ROUTE,
    LAB_ROUTE,
    RULES_ROUTE,
    SANDBOX_ROUTE,
    EDITOR_ROUTE,
    SQUADS_ROUTE,
    CAMPAIGN_ROUTE,
  ].join(', ');
  throw new FileError(`There is no page “${hash.slice(0, 40)}”. Choose from ${known}.`);
}

function followToPage(hash: string): void {
  if (screen.value.name === 'loading' && openPage.value === null) {
    const kept = covering.safeParse(history.state).data;
    if (kept) entry.value = kept.beneath;
    else screen.value = { name: 'title' };
  }
  history.replaceState(screen.value.name === 'title' ? null : { beneath: entry.value }, '');
  turnPage(hash);
}

/** The rules and scenarios are fetched only for an address that needs them. */
async function followToScreen(search: string, hash: string): Promise<void> {
  const query = new URLSearchParams(search);
  overrides.value = { ...overrides.value, ...readOverrides(query) };
  const followed = entry.value;
  const marked = await bookmarked();
  if (!marked && !namesBattle(query) && !hash.startsWith(SHARED_ROUTE)) {
    screen.value = screenAt(hash);
    return;
  }
  const { openStored, startLinked } = await import('./launch.ts');
  if (entry.value !== followed) return;
  if (!marked) await startLinked(search, hash);
  else if (!openStored(marked.stored, marked.as)) showMenu({ name: 'saves' });
}

/** Shows what the page's address asks for or, after a reload, the battle that was being played. */
export async function followLink(): Promise<void> {
  const { search, hash } = location;
  if (isPage(hash)) return followToPage(hash);
  const address = search + hash;
  const isReturn =
    openPage.value !== null && screen.value.name !== 'loading' && address === entry.value.address;
  openPage.value = null;
  if (isReturn) return history.replaceState(entry.value.state, '');
  entry.value = { address, state: history.state };
  try {
    await followToScreen(search, hash);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    screen.value = { name: 'title', problem: `That link cannot be followed. ${error.message}` };
  }
}

/** Goes back to the screen beneath a page, as it was left. */
export function closePage(): void {
  if (openPage.value === null) return;
  history.pushState(entry.value.state, '', location.pathname + entry.value.address);
  openPage.value = null;
  if (screen.value.name === 'loading') void followLink();
}
