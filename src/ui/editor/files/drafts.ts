import fnv1a from '@sindresorhus/fnv1a';
import stringify from 'safe-stable-stringify';
import { z } from 'zod';
import { type Draft, draftSchema } from '../draft/draft.ts';

const PREFIX = 'third-law.draft.';
/** In session storage, which is this tab's alone. */
const THIS_TAB = 'third-law.editing';

const keptSchema = z.object({
  version: z.literal(1),
  slot: z.string(),
  time: z.number(),
  /** The fingerprint of what it was opened or last saved as. */
  base: z.string(),
  draft: draftSchema,
});

/** A draft as the browser keeps it between visits. */
type Kept = z.output<typeof keptSchema>;

/** What is being edited. `key` stays the same from one opening to the next. */
export interface Sheet {
  readonly key: string;
  readonly base: string;
  readonly draft: Draft;
}

/** For each sheet, its slot and the fingerprint of what this tab last saw there. */
const claims = new Map<string, { readonly slot: string; readonly print: string }>();

export function fingerprint(data: unknown): string {
  return fnv1a(stringify(data) ?? '', { size: 64 }).toString(36);
}

export function freshKey(): string {
  return Math.random().toString(36).slice(2);
}

/** Null for a record that is missing or damaged, or that a later game wrote. */
function read(get: () => string | null): Kept | null {
  try {
    return keptSchema.parse(JSON.parse(get() ?? 'null'));
  } catch {
    return null;
  }
}

/** Every tab's drafts, the latest first. A blocked store has none. */
export function keptDrafts(): Kept[] {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(PREFIX))
      .flatMap((name) => read(() => localStorage.getItem(name)) ?? [])
      .toSorted((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

export function lastDraft(): Kept | undefined {
  return read(() => sessionStorage.getItem(THIS_TAB)) ?? keptDrafts()[0];
}

export function takeUp({ slot, base, draft }: Kept): Sheet {
  const key = freshKey();
  claims.set(key, { slot, print: fingerprint(draft) });
  return { key, base, draft };
}

/** The slot that a sheet is in, unless another tab has written there since. */
export function slotOf(key: string): string | undefined {
  const claim = claims.get(key);
  const there = claim && read(() => localStorage.getItem(PREFIX + claim.slot));
  return there && fingerprint(there.draft) === claim.print ? claim.slot : undefined;
}

/** Keeps a sheet without writing over another tab's work. Throws if the store is full or blocked. */
export function keepDraft({ key, base, draft }: Sheet): void {
  const slot = slotOf(key) ?? freshKey();
  const text = JSON.stringify({ version: 1, slot, time: Date.now(), base, draft } satisfies Kept);
  sessionStorage.setItem(THIS_TAB, text);
  localStorage.setItem(PREFIX + slot, text);
  claims.set(key, { slot, print: fingerprint(draft) });
}

export function deleteDraft(slot: string): void {
  localStorage.removeItem(PREFIX + slot);
}
