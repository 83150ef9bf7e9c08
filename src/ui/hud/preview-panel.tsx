import type { JSX } from 'preact';
import type { Plan, Situation } from '../../battle/action.ts';
import { isRefusal } from '../../battle/command.ts';
import { rosterEntry } from '../../battle/view.ts';
import { distance, inMetres } from '../../grid/square.ts';
import { listedProspects, type Preview, planOf } from '../battle/preview.ts';
import type { Session } from '../battle/session.ts';
import { device } from '../input/device.ts';
import { KeyLine } from '../input/help/key-line.tsx';
import { forDevice } from '../input/wording.ts';
import { Badge } from '../parts/marks.tsx';
import { RuleTag } from '../parts/rule-tag.tsx';
import { Units } from '../parts/units.tsx';
import { advice, PROMPTS } from './advice.ts';
import { DetailsSwitch } from './details-switch.tsx';
import { Answers, OrderControls } from './order-controls.tsx';
import { PlanNotes } from './plan-notes.tsx';
import { Prospects } from './prospects.tsx';

interface Props {
  readonly session: Session;
  readonly situation: Situation;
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
      {picked && <OrderControls session={session} situation={situation} action={picked} />}
      {!picked && preview && device.value === 'touch' && <Answers session={session} />}
    </section>
  );
}
