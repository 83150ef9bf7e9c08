import type { JSX } from 'preact';
import type { Action, Situation } from '../../battle/action.ts';
import { offeredActions } from '../../battle/check.ts';
import type { Session } from '../battle/session.ts';
import { keyLabel, shortcut } from '../input/shortcut.ts';
import { Icon } from '../parts/icon.tsx';
import { Tooltip } from '../tips/tooltip.tsx';
import { type ActionLook, actionLook, inBarOrder } from './action-looks.ts';

interface Props {
  readonly session: Session;
  readonly situation: Situation;
  readonly canUndo: boolean;
}

function Help({ text, whyNot }: { readonly text: string; readonly whyNot?: string }): JSX.Element {
  return (
    <>
      {text} {whyNot && <b>{whyNot}</b>}
    </>
  );
}

function ActionButton({
  session: { orders },
  situation,
  action,
}: Omit<Props, 'canUndo'> & { readonly action: Action }): JSX.Element {
  const { control, icon, size } = actionLook(action);
  const refusal = action.barred?.(situation);
  const isUrged = action.purpose === 'rally' || action.purpose === 'objective';
  return (
    <Tooltip
      rule={action.rule}
      help={<Help text={action.help} whyNot={refusal?.reason} />}
      class={`${size}-host`}
    >
      {(describedBy) => (
        <button
          type="button"
          aria-describedby={describedBy}
          class={isUrged && !refusal ? `${size} urged` : size}
          data-action={action.id}
          aria-label={action.name}
          aria-keyshortcuts={shortcut(control)}
          aria-disabled={Boolean(refusal)}
          aria-pressed={action.engaged?.(situation) ?? orders.selection.value?.action === action}
          onClick={() => orders.choose(action)}
        >
          <kbd>{keyLabel(control)}</kbd>
          <Icon name={icon} />
          <span class="name">{action.name}</span>
        </button>
      )}
    </Tooltip>
  );
}

/** Everything the active soldier can be told to do, but for moving, which the board takes. */
export function ActionBar({ session, situation, canUndo }: Props): JSX.Element {
  const actions = inBarOrder(offeredActions(session.skirmish.ruleset, situation)).filter(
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
        <Tooltip
          help={
            <Help
              text="Take back a move that rolled no dice and revealed nobody."
              whyNot={canUndo ? undefined : 'There is no such move to take back.'}
            />
          }
          class="chip-host"
        >
          {(describedBy) => (
            <button
              type="button"
              aria-describedby={describedBy}
              class="chip"
              aria-label="Undo"
              aria-keyshortcuts={shortcut('undo')}
              aria-disabled={!canUndo}
              onClick={session.orders.undo}
            >
              <kbd>{keyLabel('undo')}</kbd>
              <Icon name="anticlockwise-rotation" />
              <span class="name">Undo</span>
            </button>
          )}
        </Tooltip>
      </div>
      <div class="panel action-bar" role="toolbar" aria-label="Actions">
        {buttons('tile')}
      </div>
    </>
  );
}
