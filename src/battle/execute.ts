import type { Faces } from '../dice/generator.ts';
import { check, situationOf } from './check.ts';
import { type Command, isRefusal, type Refusal } from './command.ts';
import type { BattleEvent } from './events.ts';
import { leaveByExit, scoreRound, verdict, winnerAtLimit } from './objectives.ts';
import { type Referee, refereeFor } from './referee.ts';
import type { Ruleset } from './ruleset.ts';
import {
  type Battle,
  isActive,
  isOver,
  type Result,
  type Side,
  type SoldierId,
  soldierOf,
} from './state.ts';
import { throwTimedSwitches } from './switches.ts';
import { breathe } from './vacuum.ts';
import { viewOf } from './view.ts';
import { endWatch } from './watches.ts';

interface Executed {
  readonly events: readonly BattleEvent[];
  readonly battle: Battle;
}

/** The side that must give the next command, or null once the battle is over. */
export function sideToPlay(battle: Battle): Side | null {
  return battle.turn && soldierOf(battle, battle.turn.soldier).side;
}

/** Opens the first round of a deployed battle. */
export function open(ruleset: Ruleset, battle: Battle, faces: Faces): Executed {
  const referee = refereeFor(ruleset, battle, faces);
  beginRound(referee);
  return playOn(referee);
}

/** Checks a command against its side's view, carries it out, and plays on to the next decision. */
export function execute(
  ruleset: Ruleset,
  battle: Battle,
  command: Command,
  faces: Faces,
): Executed | Refusal {
  const situation = situationOf(viewOf(battle, sideToPlay(battle)));
  if (isRefusal(situation)) return situation;
  const plan = check(ruleset, situation, command);
  if (isRefusal(plan)) return plan;
  const referee = refereeFor(ruleset, battle, faces);
  plan.perform(referee);
  if (referee.battle().turn === battle.turn && plan.turn !== battle.turn) referee.spend(plan.turn);
  return playOn(referee);
}

function playOn(referee: Referee): Executed {
  while (!referee.battle().result) {
    const { turn } = referee.battle();
    const result = verdict(referee.battle());
    if (result) end(referee, result);
    else if (turn && !isOver(turn) && isActive(referee.soldier(turn.soldier))) break;
    else passTurn(referee);
  }
  return { events: referee.events(), battle: referee.battle() };
}

function passTurn(referee: Referee): void {
  const { turn, order } = referee.battle();
  const queue = turn ? order.slice(order.indexOf(turn.soldier) + 1) : [...order];
  if (turn?.holds) {
    referee.emit({ type: 'turnHeld', soldier: turn.soldier });
    queue.push(turn.soldier);
  } else if (turn) finishTurn(referee, turn.soldier);
  const waiting = queue.filter((id) => isActive(referee.soldier(id)));
  const [next] = waiting;
  if (next === undefined || waiting.every((id) => referee.battle().holding.includes(id))) {
    for (const id of waiting) finishTurn(referee, id);
    endRound(referee);
    return;
  }
  beginTurn(referee, next);
}

export function beginTurn(referee: Referee, id: SoldierId): void {
  const turn = { soldier: id, ...referee.ruleset.freshTurn(referee.soldier(id)) };
  referee.emit({ type: 'turnBegan', turn });
  endWatch(referee, id);
  referee.ruleset.beginTurn?.(referee, id);
}

export function finishTurn(referee: Referee, id: SoldierId): void {
  referee.ruleset.endTurn?.(referee, id);
  leaveByExit(referee, id);
  breathe(referee, id);
}

function endRound(referee: Referee): void {
  referee.ruleset.endRound?.(referee);
  scoreRound(referee);
  const battle = referee.battle();
  const result = verdict(battle);
  if (result) end(referee, result);
  else if (battle.round < battle.mission.roundLimit) beginRound(referee);
  else end(referee, { winner: winnerAtLimit(battle), reason: 'limit' });
}

function beginRound(referee: Referee): void {
  const round = referee.battle().round + 1;
  referee.emit({ type: 'roundBegan', round, ...referee.ruleset.orderOfPlay(referee) });
  throwTimedSwitches(referee);
}

function end(referee: Referee, result: Result): void {
  referee.emit({ type: 'ended', result });
}
