import type { Action, Purpose, Situation } from '../../../battle/action.ts';
import { offeredActions, optionsOf } from '../../../battle/check.ts';
import { isRefusal, type Order, type RefusalCode, refusalIn } from '../../../battle/command.ts';
import { movePreview } from '../../battle/far-move.ts';
import { overlayOf } from '../../battle/overlay.ts';
import { orderAt, type Preview, planOf, previewOf, targetsOf } from '../../battle/preview.ts';
import { planLabels } from '../../hud/board-labels.tsx';
import type { Lens, Reading, Scene } from './lens.ts';
import { RESTORE, squarePointed, whileFighting } from './pointing.ts';

/** What tells one overlay that gives orders from another. */
export interface Ordering {
  suits(purpose: Purpose): boolean;
  /** What to say when he has no such action. */
  lacking(scene: Scene): Reading;
  /** By default it is aimed as in battle: by the pointer, or else at the mark. */
  aim?(scene: Scene, situation: Situation, action: Action): Order | null;
}

const MENDED_BY_RESTORING: readonly RefusalCode[] = [
  'no-ammunition',
  'jammed',
  'suppressed',
  'morale',
];

function usualAim(scene: Scene, situation: Situation, action: Action): Order | null {
  const pointed = squarePointed(scene);
  const order = pointed && orderAt(action, situation, pointed);
  if (order || ['move', 'dash', 'face'].includes(action.purpose)) return order ?? null;
  return (
    (scene.mark && orderAt(action, situation, scene.mark.at)) ??
    targetsOf(action, situation)[0] ??
    null
  );
}

function previewFor(scene: Scene, situation: Situation, action: Action, order: Order): Preview {
  const { ruleset } = scene.table;
  if (action.purpose === 'move' && order.at)
    return movePreview(ruleset, situation, action, order.at);
  // An option that is on, but does not suit this target, is passed over.
  return optionsOf(action, situation)
    .filter(({ id }) => scene.options.includes(id))
    .reduce(
      (plain, { id }) => {
        const options = [...(plain.command.options ?? []), id];
        const richer = previewOf(ruleset, situation, action, { ...order, options });
        return planOf(richer) ? richer : plain;
      },
      previewOf(ruleset, situation, action, order),
    );
}

/** Reads the real plan of an order, and draws it as the battle does. */
export function ordering({ suits, lacking, aim = usualAim }: Ordering): Lens['read'] {
  return whileFighting((scene): Reading => {
    const { situation, table } = scene;
    if (isRefusal(situation)) return { obstacle: situation.reason };
    const actions = offeredActions(table.ruleset, situation).filter(({ purpose }) =>
      suits(purpose),
    );
    const action = actions.find(({ id }) => id === scene.action) ?? actions[0];
    if (!action) return lacking(scene);
    const order = action.aimedAt === 'self' ? {} : aim(scene, situation, action);
    const preview =
      order || action.barred?.(situation)
        ? previewFor(scene, situation, action, order ?? {})
        : null;
    const plan = planOf(preview);
    const refusal = preview && refusalIn(preview.answer);
    return {
      actions,
      action,
      rule: action.rule,
      remedy: refusal && MENDED_BY_RESTORING.includes(refusal.refused) ? RESTORE : undefined,
      preview: preview ?? undefined,
      overlay: overlayOf(
        table.ruleset,
        situation,
        action.purpose === 'move' ? null : action,
        preview,
      ),
      labels: plan ? planLabels(situation, plan) : [],
    };
  });
}
