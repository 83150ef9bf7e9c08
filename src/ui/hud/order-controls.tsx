import type { ComponentChildren, JSX } from 'preact';
import type { Action, Option, Situation } from '../../battle/action.ts';
import { optionsOf } from '../../battle/check.ts';
import { planOf, previewOf, targetsOf } from '../battle/preview.ts';
import type { Session } from '../battle/session.ts';
import { device } from '../input/device.ts';
import { shortcut } from '../input/shortcut.ts';
import { Press } from '../parts/press.tsx';

/** Cancel and Confirm, round any other answers to a preview. */
export function Answers({
  session: { orders, point },
  children,
}: {
  readonly session: Session;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const cancel = (): void => {
    orders.cancel();
    // A finger cannot move away from the square that it tapped.
    if (device.value === 'touch') point(null);
  };
  return (
    <footer class="row confirm">
      <Press name="Cancel" look="small" act={cancel} />
      {children}
      <button
        type="button"
        class="button small primary"
        disabled={!planOf(orders.preview.value)}
        onClick={orders.confirm}
      >
        Confirm
      </button>
    </footer>
  );
}

/** The options of the action in hand, and the answers to it. */
export function OrderControls({
  session,
  situation,
  action,
}: {
  readonly session: Session;
  readonly situation: Situation;
  readonly action: Action;
}): JSX.Element {
  const { orders, skirmish } = session;
  const chosen = orders.selection.value?.options ?? [];
  const preview = orders.preview.value;
  const suitsTarget = ({ id }: Option): boolean => {
    if (!preview || !planOf(preview) || chosen.includes(id)) return true;
    const order = { ...preview.command, options: [...chosen, id] };
    return planOf(previewOf(skirmish.ruleset, situation, action, order)) !== null;
  };
  return (
    <>
      {optionsOf(action, situation)
        .filter(suitsTarget)
        .map(({ id, name, help }) => (
          <label key={id} class="option">
            <input
              type="checkbox"
              checked={chosen.includes(id)}
              onChange={() => orders.toggle(id)}
            />
            <span>
              <b>{name}.</b> <span class="dim">{help}</span>
            </span>
          </label>
        ))}
      <Answers session={session}>
        {action.purpose !== 'dash' && targetsOf(action, situation).length > 1 && (
          <button
            type="button"
            class="button small"
            aria-keyshortcuts={shortcut('next-target')}
            onClick={() => orders.nextTarget(1)}
          >
            Next target
          </button>
        )}
      </Answers>
    </>
  );
}
