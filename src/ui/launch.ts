import { FileError } from '../files/error.ts';
import type { Skirmish } from '../match/skirmish.ts';
import type { AnySaved, Sortie } from '../match/sortie.ts';
import type { Scenario } from '../scenario/schema.ts';
import { PROLOGUE } from './campaign/address.ts';
import { readLink } from './link.ts';
import { linkTo, linkToSortie } from './link-to.ts';
import {
  bookmarked,
  onTrial,
  screen,
  show,
  showMenu,
  startPlaying,
  watchAgain,
} from './navigation.ts';
import { notify } from './notice.ts';
import { SOLO, usualSkirmish } from './skirmish.ts';
import { endOf } from './storage/about.ts';
import type { Slot, StoredBattle } from './storage/battle-list.ts';
import { savedIn } from './storage/battles.ts';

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

/** Leaves the replay of an unfinished battle for the battle itself, in its own autosave if it has one. */
export async function playOn(saved: AnySaved): Promise<void> {
  const marked = await bookmarked();
  if (!marked || !openStored(marked.stored, 'battle')) resume(saved);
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

/** Starts the battle, fight or campaign that a link describes, or throws a `FileError`. */
export async function startLinked(search: string, hash: string): Promise<void> {
  const { skirmish, sortie, charter, shared } = readLink(search, hash);
  if (skirmish) screen.value = { name: 'battle', saved: { skirmish, moves: [] } };
  else if (sortie) screen.value = { name: 'battle', saved: { sortie, moves: [] } };
  else if (shared) screen.value = { name: 'setup', skirmish: usualSkirmish(SOLO, shared) };
  else if (charter) {
    const { startCampaign, usualCrew } = await import('../campaign/start.ts');
    startPlaying({ campaign: startCampaign(charter, usualCrew()), fight: null }, PROLOGUE);
  }
}
