import type { JSX } from 'preact';
import type { Action, Situation } from '../../battle/action.ts';
import { offeredActions } from '../../battle/check.ts';
import type { Session } from '../battle/session.ts';
import { Icon } from '../parts/icon.tsx';
import { type ActionLook, actionLook } from './action-looks.ts';

interface Props {
  readonly session: Session;
  readonly situation: Situation;
  readonly canUndo: boolean;
}

function ActionButton({
  session: { orders },
  situation,
  action,
}: Omit<Props, 'canUndo'> & { readonly action: Action }): JSX.Element {
  const { key, icon, size } = actionLook(action);
  const refusal = action.barred?.(situation);
  const isUrged = action.purpose === 'rally' || action.purpose === 'objective';
  return (
    <button
      type="button"
      class={isUrged && !refusal ? `${size} urged` : size}
      data-action={action.id}
      aria-label={action.name}
      aria-keyshortcuts={key}
      aria-disabled={Boolean(refusal)}
      aria-pressed={action.engaged?.(situation) ?? orders.selection.value?.action === action}
      onClick={() => orders.choose(action)}
    >
      <kbd>{key}</kbd>
      <Icon name={icon} />
      <span class="name">{action.name}</span>
      <span class="tip" role="tooltip">
        {action.help}
        {refusal && <b>{refusal.reason}</b>}
      </span>
    </button>
  );
}

/** Everything the active soldier can be told to do, but for moving, which the board takes. */
export function ActionBar({ session, situation, canUndo }: Props): JSX.Element {
  const actions = offeredActions(session.skirmish.ruleset, situation).filter(
    ({ purpose }) => purpose !== 'move',
  );
  const buttons = (size: ActionLook['size']): JSX.Element[] =>
    actions
      .filter((action) => actionLook(action).size === size)
      .map((action) => (
        <ActionButton key={action.id} session={session} situation={situation} action={action} />
      ));
  return (
    <>
      <div class="chips" role="toolbar" aria-label="Other actions">
        {buttons('chip')}
        <button
          type="button"
          class="chip"
          aria-label="Undo"
          aria-keyshortcuts="Z"
          aria-disabled={!canUndo}
          onClick={session.orders.undo}
        >
          <kbd>Z</kbd>
          <Icon name="anticlockwise-rotation" />
          <span class="name">Undo</span>
          <span class="tip" role="tooltip">
            Take back a move that rolled no dice and revealed nobody.
            {!canUndo && <b>There is no such move to take back.</b>}
          </span>
        </button>
      </div>
      <div class="panel action-bar" role="toolbar" aria-label="Actions">
        {buttons('tile')}
      </div>
    </>
  );
}
