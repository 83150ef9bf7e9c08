import type { JSX } from 'preact';
import type { Action, Option, Plan, Situation } from '../../battle/action.ts';
import { optionsOf } from '../../battle/check.ts';
import { isRefusal } from '../../battle/command.ts';
import { isPowered, strandedReason } from '../../battle/mobility.ts';
import { rosterEntry } from '../../battle/view.ts';
import { hasGravity } from '../../grid/board.ts';
import { distance, inMetres } from '../../grid/square.ts';
import { listedProspects, type Preview, planOf, previewOf, targetsOf } from '../battle/preview.ts';
import type { Session } from '../battle/session.ts';
import { device } from '../input/device.ts';
import { KeyLine } from '../input/help/key-line.tsx';
import { shortcut } from '../input/shortcut.ts';
import { forDevice } from '../input/wording.ts';
import { Badge } from '../parts/marks.tsx';
import { RuleTag } from '../parts/rule-tag.tsx';
import { Units } from '../parts/units.tsx';
import { DetailsSwitch } from './details-switch.tsx';
import { PlanNotes } from './plan-notes.tsx';
import { Prospects } from './prospects.tsx';
import { cancelOrder, TapControls } from './tap-controls.tsx';

interface Props {
  readonly session: Session;
  readonly situation: Situation;
}

const PROMPTS: Readonly<Record<Action['aimedAt'], string>> = {
  self: 'Confirm it, or cancel.',
  enemy: 'Point at an enemy.',
  friend: 'Point at a comrade.',
  square: 'Point at a square.',
};

function advice({ view: { board }, soldier, turn }: Situation, actionsInTurn: number): string {
  if (soldier.pinned)
    return 'He is suppressed. Rally to get him back into the fight, or move him to cover.';
  if (turn.actions === 0) return 'His move was halted. Finish it, or end the turn.';
  if (turn.movePoints === 0) return 'Point at an enemy to see the odds, or choose an action below.';
  const stranded = strandedReason(board, soldier);
  if (stranded) return `${stranded.reason} Point at an enemy to see the odds, or choose an action.`;
  const reach =
    hasGravity(board, soldier.at) || isPowered(soldier)
      ? ''
      : ' He can crawl to the plain squares, or push off to the violet, dotted ones.';
  const order =
    actionsInTurn > 1
      ? `A move is an action, and he has ${turn.actions} left.`
      : 'His action ends the turn, so move first.';
  return `Point at a square to plan a move, or an enemy to see the odds.${reach} ${order}`;
}

function PlanDetails({
  session,
  situation,
  preview,
  plan,
}: Props & { readonly preview: Preview; readonly plan: Plan }): JSX.Element {
  const prospects = listedProspects(plan);
  const whose = preview.command.target ?? situation.soldier.id;
  return (
    <>
      <Prospects
        view={situation.view}
        prospects={prospects}
        named={prospects.some(({ soldier }) => soldier !== whose)}
      />
      {prospects.length === 0 && !plan.route && <p class="dim">{preview.action.help}</p>}
      {preview.onward && <p class="dim">That is as far along the way as he gets this turn.</p>}
      <PlanNotes ruleset={session.skirmish.ruleset} situation={situation} plan={plan} />
    </>
  );
}

function Controls({
  session,
  situation,
  action,
}: Props & { readonly action: Action }): JSX.Element {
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
      <footer class="row confirm">
        <button type="button" class="button small" onClick={() => cancelOrder(session)}>
          Cancel
        </button>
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
        <button
          type="button"
          class="button small primary"
          disabled={!planOf(orders.preview.value)}
          onClick={orders.confirm}
        >
          Confirm
        </button>
      </footer>
    </>
  );
}

/** Every consequence of the order under the pointer, before it is given. */
export function PreviewPanel({ session, situation }: Props): JSX.Element {
  const preview = session.orders.preview.value;
  const picked = session.orders.selection.value?.action;
  const action = preview?.action ?? picked;
  const plan = planOf(preview);
  const target = preview?.command.target;
  const { name } = situation.soldier.character;
  const cover = target === undefined ? undefined : plan?.prospects?.[0]?.breakdown().cover;
  return (
    <section class={action ? 'panel preview' : 'panel preview idle'} aria-label="Preview">
      <header>
        <p class="eyebrow">
          <Units text={plan?.title ?? action?.name ?? 'Your orders'} />
          {plan?.line && (
            <Units text={` · ${inMetres(distance(situation.soldier.at, plan.line.to))}`} />
          )}{' '}
          {action && <RuleTag number={action.rule} />}
        </p>
        <div class="spread">
          <h2>
            {target === undefined ? name : `${name} → ${rosterEntry(situation.view, target).name}`}
          </h2>
          {cover && <Badge text={cover} tone="suppression" />}
        </div>
        {plan && <DetailsSwitch />}
      </header>
      {!action && (
        <p class="dim">
          {forDevice(
            advice(situation, session.skirmish.ruleset.freshTurn(situation.soldier).actions),
          )}
        </p>
      )}
      {!action && <KeyLine />}
      {action && !preview && (
        <p class="dim">
          {action.help} <b>{forDevice(PROMPTS[action.aimedAt])}</b>
        </p>
      )}
      {preview && isRefusal(preview.answer) && <p class="problem">{preview.answer.reason}</p>}
      {preview && plan && (
        <PlanDetails session={session} situation={situation} preview={preview} plan={plan} />
      )}
      {picked && <Controls session={session} situation={situation} action={picked} />}
      {!picked && preview && device.value === 'touch' && <TapControls session={session} />}
    </section>
  );
}
