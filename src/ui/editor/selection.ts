import { duplicated } from './draft/pieces.ts';
import { removed, selectedIn } from './draft/things.ts';
import { commit, draft, present } from './state.ts';

export function deleteSelected(): void {
  const { selected } = present.value;
  if (selected) commit(removed(draft.value, selected));
}

export function duplicateSelected(): void {
  const entry = selectedIn(present.value);
  if (entry?.list === 'soldiers' || entry?.list === 'vehicles')
    commit(duplicated(draft.value, entry));
}
