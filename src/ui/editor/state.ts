import { batch, computed, signal } from '@preact/signals';
import { begun, type History, redone, stepped, throughout, undone } from '../editing/history.ts';
import { createMessenger } from '../editing/messages.tsx';
import { currentRun } from '../editing/run.ts';
import { cue } from '../sound/output.ts';
import { blankDraft } from './draft/blank.ts';
import { type Draft, patched, refusalOf } from './draft/draft.ts';
import {
  type EntryOf,
  type Items,
  type ListName,
  type Thing,
  type Work,
  withItem,
} from './draft/things.ts';
import {
  deleteDraft,
  fingerprint,
  freshKey,
  keepDraft,
  lastDraft,
  type Sheet,
  slotOf,
  takeUp,
} from './files/drafts.ts';

export function sheetOf(draft: Draft): Sheet {
  return { key: freshKey(), base: fingerprint(draft), draft };
}

// These outlive the screen, so that a test battle costs neither the draft nor its undo.
export const history = signal<History<Sheet & Work>>(
  begun({ ...sheetOf(blankDraft()), selected: null }),
);
/** What a drag would leave if it ended now. */
export const preview = signal<Work | null>(null);
export const { message, tell, decline } = createMessenger();
/** Whether the browser took the latest draft. */
export const isKept = signal(true);

export const present = computed(() => history.value.present);
export const draft = computed(() => present.value.draft);
export const shown = computed((): Work => preview.value ?? present.value);
const print = computed(() => fingerprint(draft.value));
export const isChanged = computed(() => print.value !== present.value.base);

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  if (!isKept.value && isChanged.value) event.preventDefault();
}

let hasResumed = false;

function advance(next: History<Sheet & Work>): void {
  const slot =
    next.present.key !== present.value.key && !isChanged.value && slotOf(present.value.key);
  batch(() => {
    history.value = next;
    preview.value = null;
    message.value = null;
  });
  try {
    // A sheet that is left unchanged holds no work, and would only clutter the list of drafts.
    if (slot) deleteDraft(slot);
    keepDraft(next.present);
    isKept.value = true;
  } catch {
    isKept.value = false;
  }
}

/** Takes up the last draft, on the first visit to the editor. */
export function resume(): void {
  if (hasResumed) return;
  hasResumed = true;
  addEventListener('beforeunload', askBeforeLeaving);
  const kept = lastDraft();
  if (kept) advance(begun({ ...takeUp(kept), selected: null }));
}

export function select(selected: Thing | null): void {
  history.value = { ...history.value, present: { ...present.value, selected }, run: null };
}

/** Makes one step of undo, unless the format cannot hold the result. */
export function commit(work: Work): void {
  const refusal = refusalOf(work.draft);
  preview.value = null;
  if (refusal) decline(`That cannot be done. In ${refusal}.`);
  else if (JSON.stringify(work.draft) === JSON.stringify(draft.value)) select(work.selected);
  else {
    // A run is typing, which should not knock at each key.
    if (currentRun() === null) cue('place');
    advance(stepped(history.value, { ...present.value, ...work }, currentRun()));
  }
}

export function edit(change: (draft: Draft) => Draft): void {
  commit({ draft: change(draft.value), selected: present.value.selected });
}

export function changeDraft(change: Partial<Draft>): void {
  edit((now) => patched(now, change));
}

export function changeItem<Name extends ListName>(
  entry: EntryOf<Name>,
  change: Partial<Items[Name]>,
): void {
  edit((now) => withItem(now, entry, patched(entry.item, change)));
}

/** Opens another scenario. Undo brings back the last, which also stays among the drafts. */
export function open(sheet: Sheet): void {
  const left = isChanged.value ? draft.value.name : null;
  advance(stepped(history.value, { ...sheet, selected: null }));
  if (left)
    tell(`Undo goes back to “${left}”${isKept.value ? ', which is also kept under Open' : ''}.`);
}

export function markSaved({ key, draft: saved }: Sheet): void {
  const base = fingerprint(saved);
  advance(throughout(history.value, (step) => (step.key === key ? { ...step, base } : step)));
}

export function undo(): void {
  cue('undo');
  advance(undone(history.value));
}

export function redo(): void {
  cue('place');
  advance(redone(history.value));
}
