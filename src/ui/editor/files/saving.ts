import { signal } from '@preact/signals';
import { isRecord } from '../../../files/tidy.ts';
import { notify } from '../../notice.ts';
import { storedIds, storedScenario, storeScenario } from '../../storage/scenarios.ts';
import { storeTrouble } from '../../storage/store.ts';
import { numbered } from '../draft/naming.ts';
import { edit, markSaved, present, tell } from '../state.ts';
import { fingerprint, type Sheet } from './drafts.ts';
import { exportJson } from './exports.ts';

/** A save that waits for an answer, because a different scenario is saved under its id. */
export const clash = signal<{ readonly sheet: Sheet; readonly otherName: string } | null>(null);

async function orOfferExport({ draft }: Sheet, store: () => Promise<void>): Promise<void> {
  await store().catch((error: unknown) =>
    notify({
      text: `“${draft.name}” was not saved: ${storeTrouble(error)}.`,
      offer: { name: 'Export JSON', act: () => exportJson(draft) },
    }),
  );
}

export async function saveOver(sheet: Sheet): Promise<void> {
  await orOfferExport(sheet, async () => {
    await storeScenario(sheet.draft);
    markSaved(sheet);
    tell(`Saved “${sheet.draft.name}” in this browser.`);
  });
}

/** Saves, but asks before replacing anything other than what this draft began as. */
export async function save(): Promise<void> {
  const sheet = present.value;
  await orOfferExport(sheet, async () => {
    const there = await storedScenario(sheet.draft.id);
    if (!isRecord(there) || [sheet.base, fingerprint(sheet.draft)].includes(fingerprint(there)))
      await saveOver(sheet);
    else clash.value = { sheet, otherName: String(there.name) };
  });
}

export async function saveBeside(sheet: Sheet): Promise<void> {
  await orOfferExport(sheet, async () => {
    const taken = await storedIds();
    edit((draft) => numbered(draft, taken));
    await saveOver(present.value);
  });
}
