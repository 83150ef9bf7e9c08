import { signal } from '@preact/signals';
import { z } from 'zod';
import { FileError } from '../files/error.ts';
import type { SavedCampaign } from '../match/save/campaign.ts';
import type { Skirmish } from '../match/skirmish.ts';
import type { AnySaved, Sortie } from '../match/sortie.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Squad } from '../squad/squad.ts';
import { campaignLink, PROLOGUE } from './campaign/address.ts';
import type { Opening } from './editor/screen.tsx';
import { linkTo, linkToSortie, readLink } from './link.ts';
import { notify } from './notice.ts';
import { isPage, openPage, turnPage } from './pages/open-page.ts';
import { overrides } from './preferences.ts';
import {
  CAMPAIGN_ROUTE,
  EDITOR_ROUTE,
  LAB_ROUTE,
  LESSONS_ROUTE,
  type Place,
  placeIn,
  RULES_ROUTE,
  SANDBOX_ROUTE,
  SQUADS_ROUTE,
} from './routes.ts';
import { SOLO, usualSkirmish } from './skirmish.ts';
import type { Lineup } from './squads/lineup.ts';
import { endOf } from './storage/about.ts';
import { freshId, type Slot, type StoredBattle, savedIn, storedBattle } from './storage/battles.ts';

type Menu =
  | { readonly name: 'title'; readonly problem?: string }
  | { readonly name: 'saves' }
  | { readonly name: 'hangar'; readonly sortie: Sortie }
  | { readonly name: 'editor'; readonly opening?: Opening }
  | { readonly name: 'squads'; readonly place?: Place; readonly given?: Squad }
  | { readonly name: 'setup'; readonly skirmish: Skirmish; readonly lineup?: Lineup }
  | { readonly name: 'briefing'; readonly skirmish: Skirmish };

export type Screen =
  | Menu
  | { readonly name: 'sandbox' | 'lessons'; readonly place: Place }
  | { readonly name: 'campaign'; readonly place: Place; readonly fresh?: SavedCampaign }
  | { readonly name: 'loading' }
  | { readonly name: 'battle'; readonly saved: AnySaved; readonly slot?: Slot }
  | { readonly name: 'replay'; readonly saved: AnySaved };

export const screen = signal<Screen>({ name: 'loading' });

/** The scenario that the editor has sent to be played, so that its battles can lead back there. */
export const onTrial = signal<Scenario | null>(null);

/** What the page's history entry keeps, which outlasts a reload and is not part of any link. */
const bookmark = z.object({ id: z.string(), isReplay: z.boolean().default(false) });

/** What a page's history entry keeps, so that the screen beneath it can be had after a reload. */
const covering = z.object({ beneath: z.object({ address: z.string(), state: z.unknown() }) });

/** The screen's own entry in the history, which a page over it hides for a while. */
let entry: { readonly address: string; readonly state: unknown } = { address: '', state: null };

function keepEntry(address: string, state: z.input<typeof bookmark> | null): void {
  entry = { address, state };
  if (openPage.value === null) history.replaceState(state, '', location.pathname + address);
}

function show(next: Screen, address: string, state: z.input<typeof bookmark> | null = null): void {
  openPage.value = null;
  keepEntry(address, state);
  screen.value = next;
}

/** Goes back to the screen beneath a page, as it was left. */
export function closePage(): void {
  if (openPage.value === null) return;
  history.pushState(entry.state, '', location.pathname + entry.address);
  openPage.value = null;
  if (screen.value.name === 'loading') void followLink();
}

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

async function bookmarked(): Promise<StoredBattle | undefined> {
  const marked = bookmark.safeParse(history.state).data;
  // Autosave reports a store that cannot be read.
  return marked && storedBattle(marked.id).catch(() => undefined);
}

/** Shows what the page's address asks for or, after a reload, the battle that was being played. */
export async function followLink(): Promise<void> {
  if (isPage(location.hash)) {
    if (screen.value.name === 'loading' && openPage.value === null) {
      const kept = covering.safeParse(history.state).data;
      if (kept) entry = kept.beneath;
      else screen.value = { name: 'title' };
    }
    history.replaceState(screen.value.name === 'title' ? null : { beneath: entry }, '');
    return turnPage(location.hash);
  }
  const address = location.search + location.hash;
  const isReturn =
    openPage.value !== null && screen.value.name !== 'loading' && address === entry.address;
  openPage.value = null;
  if (isReturn) return history.replaceState(entry.state, '');
  entry = { address, state: history.state };
  try {
    const link = readLink(location.search, location.hash);
    overrides.value = { ...overrides.value, ...link.overrides };
    const stored = await bookmarked();
    if (stored) {
      if (
        !openStored(stored, bookmark.safeParse(history.state).data?.isReplay ? 'replay' : 'battle')
      )
        showMenu({ name: 'saves' });
    } else if (link.skirmish)
      screen.value = { name: 'battle', saved: { skirmish: link.skirmish, moves: [] } };
    else if (link.sortie)
      screen.value = { name: 'battle', saved: { sortie: link.sortie, moves: [] } };
    else if (link.charter) {
      const { startCampaign, usualCrew } = await import('../campaign/start.ts');
      startPlaying({ campaign: startCampaign(link.charter, usualCrew()), fight: null }, PROLOGUE);
    } else if (link.shared)
      screen.value = { name: 'setup', skirmish: usualSkirmish(SOLO, link.shared) };
    else screen.value = screenAt(location.hash);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    screen.value = { name: 'title', problem: `That link cannot be followed. ${error.message}` };
  }
}

/** Makes the address the link to what the screen now shows, without showing it afresh. */
export function readdress(hash: string): void {
  keepEntry(hash, null);
}

export function showMenu(next: Menu): void {
  show(next, next.name === 'editor' ? EDITOR_ROUTE : '');
}

/** Shows the campaign in a slot or, with no id, the slots. */
export function showCampaign(id = ''): void {
  show({ name: 'campaign', place: { id, query: new URLSearchParams() } }, campaignLink(id));
}

/** Plays a campaign that has just been started or imported, in a new slot. */
export function startPlaying(fresh: SavedCampaign, part = ''): void {
  const place = { id: freshId(), query: new URLSearchParams({ part }) };
  show({ name: 'campaign', place, fresh }, campaignLink(place.id, part));
}

/** Plays a battle on from its last move, and makes the page's address the link to its start. */
export function resume(saved: AnySaved, slot?: Slot): void {
  show(
    { name: 'battle', saved, slot },
    'sortie' in saved ? linkToSortie(saved.sortie) : linkTo(saved.skirmish),
    slot ? { id: slot.id } : null,
  );
}

export function fight(skirmish: Skirmish): void {
  resume({ skirmish, moves: [] });
}

export function fly(sortie: Sortie): void {
  resume({ sortie, moves: [] });
}

/** Has a reload come back to a battle's autosave. */
export function rememberBattle(id: string): void {
  keepEntry(entry.address, { id });
}

/** Watches a battle again. A reload comes back to it, if it is stored under `id`. */
export function watchAgain(
  saved: AnySaved,
  id = bookmark.safeParse(history.state).data?.id ?? null,
): void {
  show({ name: 'replay', saved }, '', id === null ? null : { id, isReplay: true });
}

/** Leaves the replay of an unfinished battle for the battle itself, in its own autosave if it has one. */
export async function playOn(saved: AnySaved): Promise<void> {
  const stored = await bookmarked();
  if (!stored || !openStored(stored, 'battle')) resume(saved);
}

/** Plays a battle on or, if it is over, watches it. */
export function openSaved(saved: AnySaved, id: string | null): void {
  if (endOf(saved)) watchAgain(saved, id);
  else resume(saved);
}

/** An autosave goes on in its own slot, and a named save is left as it is. False if it is damaged. */
export function openStored(stored: StoredBattle, as: 'battle' | 'replay'): boolean {
  try {
    const saved = savedIn(stored);
    if (as === 'replay') watchAgain(saved, stored.id);
    else resume(saved, stored.name === null ? stored : undefined);
    return true;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    notify({
      text: `The save “${stored.name ?? stored.about.scenario}” cannot be opened: ${error.message}.`,
    });
    return false;
  }
}

export function tryOut(scenario: Scenario): void {
  onTrial.value = scenario;
  showMenu({ name: 'setup', skirmish: usualSkirmish(SOLO, scenario) });
}

export function playAtOnce(scenario: Scenario): void {
  onTrial.value = scenario;
  fight(usualSkirmish(SOLO, scenario));
}
