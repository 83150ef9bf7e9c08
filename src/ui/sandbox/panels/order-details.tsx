import type { JSX } from 'preact';
import type { Action, Situation } from '../../../battle/action.ts';
import { optionsOf } from '../../../battle/check.ts';
import { isRefusal } from '../../../battle/command.ts';
import { listedProspects, planOf } from '../../battle/preview.ts';
import { Check } from '../../editing/fields.tsx';
import { actionLook } from '../../hud/action-looks.ts';
import { PlanNotes } from '../../hud/plan-notes.tsx';
import { Prospects } from '../../hud/prospects.tsx';
import { Icon } from '../../parts/icon.tsx';
import { confirm } from '../hand.ts';
import { options, pickAction, reading, toggleOption } from '../looking.ts';
import { lens, shown } from '../state.ts';

interface Props {
  readonly situation: Situation;
  readonly action: Action;
}

function ActionPicker({ situation, action }: Props): JSX.Element | null {
  const { actions = [] } = reading.value;
  if (actions.length < 2) return null;
  return (
    <div class="row sandbox-actions" role="toolbar" aria-label="Action">
      {actions.map((each) => (
        <button
          key={each.id}
          type="button"
          class="chip"
          data-action={each.id}
          aria-pressed={each === action}
          title={each.barred?.(situation)?.reason ?? each.help}
          onClick={() => pickAction(each.id)}
        >
          <Icon name={actionLook(each).icon} />
          {each.name}
        </button>
      ))}
    </div>
  );
}

/** The action that an overlay stands for: its variants, all that it would do, and the button. */
export function OrderDetails({ situation, action }: Props): JSX.Element {
  const preview = reading.value.preview ?? null;
  const plan = planOf(preview);
  const prospects = plan ? listedProspects(plan) : [];
  const refusal = preview && isRefusal(preview.answer) ? preview.answer.reason : undefined;
  const isVerb = ['shot', 'cone', 'blast', 'propel'].includes(action.purpose);
  return (
    <>
      <ActionPicker situation={situation} action={action} />
      <div class="row sandbox-options">
        {optionsOf(action, situation).map(({ id, name, help }) => (
          <Check
            key={id}
            label={name}
            help={help}
            value={options.value.includes(id)}
            onChange={() => toggleOption(id)}
          />
        ))}
      </div>
      {prospects.length === 0 && !plan?.kick && <p class="dim">{action.help}</p>}
      {refusal && <p class="problem">{refusal}</p>}
      <Prospects view={situation.view} prospects={prospects} named />
      {plan && <PlanNotes ruleset={shown.value.ruleset} situation={situation} plan={plan} />}
      {!reading.value.remedy && (
        <footer class="row confirm">
          <button
            type="button"
            class="button small primary"
            disabled={!plan}
            title={plan ? undefined : (refusal ?? 'Point at the board first.')}
            onClick={confirm}
          >
            {isVerb ? lens.value.verb : 'Confirm'}
          </button>
        </footer>
      )}
    </>
  );
}
