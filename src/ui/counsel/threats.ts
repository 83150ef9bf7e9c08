import { computed, type ReadonlySignal } from '@preact/signals';
import type { Threat } from '../../ai/explanation.ts';
import type { Situation } from '../../battle/action.ts';
import type { Thinker } from '../battle/thinker.ts';
import { settings } from '../preferences.ts';
import { enquire, type Reply } from './enquiry.ts';

/** What known enemies could do to the soldier who awaits orders. Null while off, or not yet known. */
export type Threats = ReadonlySignal<Reply<Situation, readonly Threat[]> | null>;

export function createThreats(
  situation: ReadonlySignal<Situation | null>,
  thinker: Thinker,
  ended: AbortSignal,
): Threats {
  const wanted = computed(() => (settings.value.showsThreats ? situation.value : null));
  const reply = enquire(wanted, ({ view, soldier }) => thinker.threats(view, soldier.id), ended);
  return computed(() => (reply.value?.question === wanted.value ? reply.value : null));
}
