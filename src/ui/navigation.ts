import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { SavedCampaign } from '../match/save/campaign.ts';
import type { Skirmish } from '../match/skirmish.ts';
import type { AnySaved, Sortie } from '../match/sortie.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Squad } from '../squad/squad.ts';
import { campaignLink } from './campaign/address.ts';
import type { Opening } from './editor/files/opening.ts';
import { openPage } from './pages/open-page.ts';
import { EDITOR_ROUTE, type Place, REPLAY_ROUTE } from './routes.ts';
import type { Lineup } from './squads/lineup.ts';
import { type Slot, type StoredBattle, storedBattle } from './storage/battle-list.ts';
import { freshId } from './storage/store.ts';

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
const bookmark = z.object({ id: z.string(), isReplay: z._default(z.boolean(), false) });

/** The screen's own entry in the history, which a page over it hides for a while. */
export const entry = signal<{ readonly address: string; readonly state: unknown }>({
  address: '',
  state: null,
});

function keepEntry(address: string, state: z.input<typeof bookmark> | null): void {
  entry.value = { address, state };
  if (openPage.value === null) history.replaceState(state, '', location.pathname + address);
}

export function show(
  next: Screen,
  address: string,
  state: z.input<typeof bookmark> | null = null,
): void {
  openPage.value = null;
  keepEntry(address, state);
  screen.value = next;
}

/** The stored battle that was on screen before a reload, and how it was being shown. */
export async function bookmarked(): Promise<
  { readonly stored: StoredBattle; readonly as: 'battle' | 'replay' } | undefined
> {
  const marked = bookmark.safeParse(history.state).data;
  // Autosave reports a store that cannot be read.
  const stored = marked && (await storedBattle(marked.id).catch(() => undefined));
  return stored && { stored, as: marked?.isReplay ? 'replay' : 'battle' };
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

/** Has a reload come back to a battle's autosave. */
export function rememberBattle(id: string): void {
  keepEntry(entry.peek().address, { id });
}

/** Watches a battle again. A reload comes back to it, if it is stored under `id`. */
export function watchAgain(
  saved: AnySaved,
  id = bookmark.safeParse(history.state).data?.id ?? null,
): void {
  show({ name: 'replay', saved }, REPLAY_ROUTE, id === null ? null : { id, isReplay: true });
}
