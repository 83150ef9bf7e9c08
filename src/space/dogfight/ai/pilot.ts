import type { Faces } from '../../../dice/generator.ts';
import { against, drawn, leaning } from '../../payoffs.ts';
import type { FightCommand } from '../../prompt.ts';
import { CLEAN } from '../checks.ts';
import { attacksOf } from '../decisions/attacks.ts';
import type { Choices } from '../decisions/decision.ts';
import { launchIn } from '../decisions/defence.ts';
import type { Position, TaskOf } from '../events.ts';
import { stuntChance } from '../odds.ts';
import { type Craft, craftIn, type Dogfight, enemiesOf } from '../state.ts';
import { evasionOf } from '../weapons.ts';
import { bestTarget, contestOf } from './payoffs.ts';
import { type Expectation, expectedOrders } from './reading.ts';
import { appraise, POINTS } from './worth.ts';

/** Says whether some choices are of a kind that a pilot always makes when he can. */
export type Habit = (choices: Choices) => boolean;

export interface Temper {
  /** In points of hull, how far he may misjudge his orders, and then any other choice. */
  readonly blur: readonly [orders: number, other: number];
  readonly expects: Expectation;
  readonly habits?: readonly Habit[];
}

const LOTS = 10_000;

/** A value is in points of hull. */
interface Weighed {
  readonly choices: Choices;
  readonly value: number;
}

function habitual<Option extends { readonly choices: Choices }>(
  options: readonly Option[],
  { habits = [] }: Temper,
): readonly Option[] {
  return habits.reduce((left, habit) => {
    const kept = left.filter(({ choices }) => habit(choices));
    return kept.length > 0 ? kept : left;
  }, options);
}

function naming(view: Dogfight, craft: Craft, target: Craft): Choices {
  return enemiesOf(view, craft).length > 1 ? { target: String(target.id) } : {};
}

function weighOrders(view: Dogfight, craft: Craft, temper: Temper): Weighed[] {
  const target = bestTarget(view, craft);
  const contest = contestOf(view, craft, target);
  const values = against(contest.matrix, expectedOrders(contest, temper.expects));
  return contest.rows.map(({ orders: { speed, burns, stance } }, row) => ({
    choices: { ...naming(view, craft, target), speed, afterburner: burns ? 'on' : 'off', stance },
    value: values[row] ?? 0,
  }));
}

function weighAttacks(
  view: Dogfight,
  craft: Craft,
  targets: readonly Craft[],
  position: Position | null,
): Weighed[] {
  const appraised = targets.map((target) => ({ target, ...appraise(view, craft, target) }));
  const unit = Math.max(...appraised.map(({ point }) => point));
  return appraised.flatMap(({ target, attack }) =>
    attacksOf(craft, target, position)
      .filter(({ refusal }) => !refusal)
      .map((each) => ({
        choices: { ...(position ? {} : naming(view, craft, target)), weapon: each.id },
        value: attack(position, each) / unit,
      })),
  );
}

function weighReversal(view: Dogfight, craft: Craft, hunter: Craft, position: Position): Weighed[] {
  const [own, his] = [appraise(view, craft, hunter), appraise(view, hunter, craft)];
  const hunted = (edge: Position['edge']): number =>
    own.turret(craft, hunter) - his.best({ ...position, edge }) - POINTS.tail * his.store;
  const hunting = own.best(CLEAN) - his.turret(hunter, craft) + POINTS.tail * own.store;
  const works = stuntChance(craft, hunter, 'reversal');
  return [
    { choices: { stunt: 'none' }, value: hunted(null) / his.point },
    {
      choices: { stunt: 'reversal' },
      value: (works * hunting + (1 - works) * hunted('botched')) / his.point,
    },
  ];
}

function weighEvasion(view: Dogfight, task: TaskOf<'evade'>): Weighed[] {
  const launch = launchIn(view, task);
  const { harm, point, store } = appraise(view, launch.craft, launch.target);
  const evasion = evasionOf(launch) ?? 'none';
  const toCome = enemiesOf(view, launch.target)
    .flatMap(({ sheet, missiles }) => missiles.filter((_, place) => sheet.racks[place]?.number))
    .reduce((sum, count) => sum + count, 0);
  const decoy = toCome >= launch.target.decoys ? POINTS.decoy * store : 0;
  const price = evasion === 'dodge' ? POINTS.round * point : decoy;
  return [
    { choices: { evasion }, value: -(harm(launch, true) + price) / point },
    { choices: { evasion: 'none' }, value: -harm(launch, false) / point },
  ];
}

function weigh(view: Dogfight, temper: Temper): Weighed[] {
  const [task] = view.agenda;
  if (!task || !('craft' in task)) return [];
  const craft = craftIn(view, task.craft);
  switch (task.kind) {
    case 'fire':
      return weighAttacks(view, craft, [craftIn(view, task.target)], task.position);
    case 'launch':
      return weighAttacks(view, craft, enemiesOf(view, craft), null);
    case 'reversal':
      return weighReversal(view, craft, craftIn(view, task.target), task.position);
    case 'evade':
      return weighEvasion(view, task);
    default:
      return weighOrders(view, craft, temper);
  }
}

export function decide(view: Dogfight, faces: Faces, temper: Temper): FightCommand {
  const action = view.agenda[0]?.kind ?? 'orders';
  const options = habitual(weigh(view, temper), temper);
  const mix = leaning(
    options.map(({ value }) => value),
    temper.blur[action === 'orders' ? 0 : 1],
  );
  return { action, choices: drawn(options, mix, faces, LOTS).choices };
}
