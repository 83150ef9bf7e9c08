import { signed } from '../../dice/modifier.ts';
import { APPROACHES, approachRoll } from '../../rulesets/2d6/rules/dogfight-flying.ts';
import { type FightCommand, usualCommand } from '../prompt.ts';
import type { Decision } from './decisions/decision.ts';
import { evasionDecision, launchIn, reversalDecision } from './decisions/defence.ts';
import { fireDecision } from './decisions/fire.ts';
import { ordersDecision } from './decisions/orders.ts';
import type { Task } from './events.ts';
import { attack } from './exchange.ts';
import { fireTurret } from './firing.ts';
import { beginRound, closeRound, reveal } from './round.ts';
import { craftIn, type Dogfight, isFlying, type Referee } from './state.ts';

function decisionFor(view: Dogfight, task: Task): Decision | null {
  switch (task.kind) {
    case 'orders':
      return ordersDecision(view, craftIn(view, task.craft));
    case 'reversal':
      return reversalDecision(craftIn(view, task.craft), craftIn(view, task.target), task.position);
    case 'fire': {
      const held = { target: craftIn(view, task.target), position: task.position };
      return fireDecision(view, craftIn(view, task.craft), held);
    }
    case 'launch':
      return fireDecision(view, craftIn(view, task.craft), null);
    case 'evade':
      return evasionDecision(launchIn(view, task));
    default:
      return null;
  }
}

/** The decision that the fight is waiting for. */
export function awaited(view: Dogfight): Decision | null {
  const [task] = view.agenda;
  return task && !view.result ? decisionFor(view, task) : null;
}

/** Its craft has been shot down since or, for a launch, has had a shot this round already. */
function hasLapsed(state: Dogfight, task: Task): boolean {
  if (!('craft' in task)) return false;
  const craft = craftIn(state, task.craft);
  return !isFlying(craft) || (task.kind === 'launch' && (craft.hasFired || craft.holds.length > 0));
}

/** A task that nobody chooses anything in. */
function routine(referee: Referee, task: Task): Task[] {
  const state = referee.state();
  if (task.kind === 'reveal') return reveal(referee);
  if (task.kind === 'attack') return attack(referee, craftIn(state, task.craft));
  if (task.kind !== 'turret') return closeRound(referee);
  fireTurret(referee, craftIn(state, task.craft), craftIn(state, task.target));
  return [];
}

/** Works through some tasks, and those that follow from them, up to a decision or the end. */
function playOn(referee: Referee, tasks: readonly Task[]): void {
  const agenda = [...tasks];
  for (let task = agenda.shift(); task && !referee.state().result; task = agenda.shift()) {
    if (hasLapsed(referee.state(), task)) continue;
    const decision = decisionFor(referee.state(), task);
    if (decision?.isOpen) {
      // Sealed orders move the agenda on by themselves, so that the room has nothing to watch between them.
      if (referee.state().agenda[0] !== task)
        referee.emit({ type: 'awaited', agenda: [task, ...agenda] });
      return;
    }
    agenda.unshift(
      ...(decision?.perform(referee, usualCommand(decision.prompt).choices) ??
        routine(referee, task)),
    );
  }
}

export function open(referee: Referee): void {
  const approach = referee.roll(approachRoll, null, { craft: 0, purpose: 'makes contact' });
  const { name, resist } = APPROACHES[approach];
  referee.emit({ type: 'approached', approach });
  referee.note(
    null,
    `The approach is ${name}: ${resist ? signed(resist) : 'no modifier'} to resist in round 1`,
    'U22',
  );
  playOn(referee, beginRound(referee));
}

export function perform(referee: Referee, { choices }: FightCommand): void {
  const state = referee.state();
  const following = awaited(state)?.perform(referee, choices) ?? [];
  playOn(referee, [...following, ...state.agenda.slice(1)]);
}
