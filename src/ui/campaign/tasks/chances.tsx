import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { whyNot } from '../../../campaign/act.ts';
import type { Hand } from '../../../campaign/hand.ts';
import { isDead } from '../../../campaign/health/health.ts';
import type { Campaign, TaskId } from '../../../campaign/state.ts';
import { bestHandFor, TASKS, taskInput, taskOdds } from '../../../campaign/tasks/index.ts';
import { callOf } from '../../../dice/call.ts';
import { chanceThat } from '../../../dice/odds.ts';
import { percent, withPercents } from '../../../dice/percent.ts';
import { nameOf, qualityOf } from '../../../roster/character.ts';
import {
  successesOf,
  type TaskResult,
  task as taskRule,
} from '../../../rulesets/quality/rules/task.ts';
import { CallLink } from '../../lab/lab-link.tsx';
import { Die } from '../../parts/die.tsx';
import type { Desk } from '../aboard/desk.ts';
import { OrderButton } from '../aboard/order-button.tsx';

export const RESULTS = {
  botch: { label: 'Botch', tone: 'severe' },
  fail: { label: 'Failure', tone: 'neutral' },
  minor: { label: 'Minor', tone: 'stopped' },
  major: { label: 'Major', tone: 'good' },
} as const satisfies Record<TaskResult, object>;

const IN_ORDER = Object.keys(RESULTS) as TaskResult[];

function successOf(campaign: Campaign, task: TaskId, hand: Hand): number {
  return chanceThat(taskOdds(campaign, task, hand), (result) => successesOf(result) > 0);
}

function ablestFirst(campaign: Campaign, task: TaskId): Hand[] {
  const best = bestHandFor(campaign, task);
  const rank = (hand: Hand): number => Number(hand === best) + successOf(campaign, task, hand);
  return campaign.crew.filter((hand) => !isDead(hand)).toSorted((a, b) => rank(b) - rank(a));
}

function NamedDie({ sides, name }: { readonly sides: number; readonly name: string }): JSX.Element {
  return (
    <span class="named-die">
      {sides > 0 ? <Die sides={sides} /> : <b title="Untrained, which always scores 1">1</b>}
      {name}
    </span>
  );
}

/** A choice of hand, his dice, and the odds of each result with what it brings. */
export function Chances({ task, ...desk }: Desk & { readonly task: TaskId }): JSX.Element | null {
  const { campaign } = desk;
  const picked = useSignal<number | null>(null);
  const hands = ablestFirst(campaign, task);
  const hand = hands.find(({ id }) => id === picked.value) ?? hands[0];
  if (!hand) return null;
  const { skill, results } = TASKS[task];
  const [input, odds] = [taskInput(campaign, task, hand), taskOdds(campaign, task, hand)];
  const rows = withPercents(
    IN_ORDER.map((result) => ({ result, chance: chanceThat(odds, (each) => each === result) })),
    ({ result }) => successesOf(result) > 0,
  );
  const brings = results(campaign);
  const isFree = ({ id }: Hand): boolean => !whyNot(campaign, { type: 'task', task, hand: id });
  return (
    <>
      <label class="field">
        <span class="eyebrow">Who tries</span>
        <select
          value={hand.id}
          onChange={({ currentTarget }) => {
            picked.value = Number(currentTarget.value);
          }}
        >
          {hands.map((each) => (
            <option key={each.id} value={each.id}>
              {each.character.name}: {percent(successOf(campaign, task, each))}% to succeed
              {isFree(each) ? '' : ' (not free)'}
            </option>
          ))}
        </select>
      </label>
      <p class="row">
        <NamedDie sides={input.quality} name={nameOf(qualityOf(skill))} />
        <NamedDie sides={input.skill} name={nameOf(skill)} />
        <span class="dim small">against</span>
        <Die sides={input.difficulty} />
      </p>
      <table class="stakes">
        <tbody>
          {rows.map(({ result, chance, shown }) => (
            <tr key={result}>
              <th scope="row" data-tone={RESULTS[result].tone} style={{ '--chance': chance }}>
                {RESULTS[result].label} <b>{shown}%</b>
              </th>
              <td>{brings[result]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <footer class="decision">
        <CallLink call={callOf(taskRule, input)} />
        <OrderButton
          desk={desk}
          order={{ type: 'task', task, hand: hand.id }}
          name="Roll"
          look="primary"
        />
      </footer>
    </>
  );
}
