import { computed, type ReadonlySignal } from '@preact/signals';
import type { Alternative } from '../../ai/explanation.ts';
import type { Side } from '../../battle/state.ts';
import type { DangerMap, Intent } from '../../render/stage.ts';
import type { Viewing } from '../battle/viewing.ts';
import { effectUntil } from '../effect-until.ts';
import { dangerMapOf } from './danger-map.ts';
import type { Hint } from './hint.ts';
import type { Thoughts } from './thoughts.ts';
import type { Threats } from './threats.ts';

/** What the AI has to say about a battle. A replay has nobody to advise. */
interface Counsel {
  readonly thoughts: Thoughts;
  readonly hint?: Hint;
  readonly threats?: Threats;
}

/** What the board shows of it: one option and one danger map at a time. */
interface Marks {
  readonly intent: ReadonlySignal<Intent | undefined>;
  readonly dangerMap: ReadonlySignal<DangerMap | null>;
}

function intentOf(side: Side | undefined, option: Alternative | null): Intent | undefined {
  return side === undefined || !option
    ? undefined
    : { side, path: option.path, target: option.target };
}

function createMarks({ thoughts, hint, threats }: Counsel): Marks {
  const players = computed(() => {
    const reply = threats?.value;
    return reply?.answer ? dangerMapOf(reply.question.soldier.side, 'player', reply.answer) : null;
  });
  const ais = computed(() => {
    if (!thoughts.thought.value) return null;
    const { side, explanation } = thoughts.thought.value;
    return dangerMapOf(side, 'ai', explanation.threats, explanation.suspicions);
  });
  return {
    intent: computed(() =>
      hint?.isOpen.value
        ? intentOf(hint.reply.value?.question.soldier.side, hint.shown.value)
        : intentOf(thoughts.thought.value?.side, thoughts.shown.value),
    ),
    dangerMap: computed(() => {
      if (thoughts.past.value) return ais.value;
      return players.value ?? (hint?.isOpen.value ? null : ais.value);
    }),
  };
}

/** Keeps counsel on the board until `ended`. It gives the option that the overlay should hold. */
export function showCounsel(
  counsel: Counsel,
  { stage, projector }: Viewing,
  ended: AbortSignal,
): Marks['intent'] {
  const { intent, dangerMap } = createMarks(counsel);
  effectUntil(ended, () => stage.setDangerMap(dangerMap.value));
  effectUntil(ended, () => projector.recall(counsel.thoughts.past.value));
  effectUntil(ended, () => {
    const isStudied = counsel.thoughts.past.value || counsel.hint?.isOpen.value;
    if (!isStudied || !intent.value) return;
    const { path, target } = intent.value;
    stage.reveal(target ? [...path, target] : path);
  });
  return intent;
}
