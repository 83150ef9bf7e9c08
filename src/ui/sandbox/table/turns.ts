import type { Situation } from '../../../battle/action.ts';
import { apply } from '../../../battle/apply.ts';
import { check, situationOf } from '../../../battle/check.ts';
import { type Command, isRefusal, type Refusal, refuse } from '../../../battle/command.ts';
import type { BattleEvent } from '../../../battle/events.ts';
import { beginTurn, execute, finishTurn } from '../../../battle/execute.ts';
import { refereeFor } from '../../../battle/referee.ts';
import {
  type Battle,
  isActive,
  isFighting,
  isOver,
  revised,
  type SoldierId,
  soldierOf,
} from '../../../battle/state.ts';
import { viewOf } from '../../../battle/view.ts';
import type { Faces } from '../../../dice/generator.ts';
import { STILL } from '../../../grid/square.ts';
import { type LogEntry, logged } from '../../../match/log.ts';
import { type Story, storyOf } from '../../../match/story.ts';
import { carrierOf, selectedSoldier, type Table } from './table.ts';

/** A table, and the story of how it came about. */
export interface Played {
  readonly table: Table;
  readonly story: Story;
}

const LONGEST_LOG = 200;

/** Dice that pass whatever a turn's beginning may test. */
const HIGHEST_FACES: Faces = (sides) => sides;

/** What gives the selected soldier a whole turn. After a move he goes on with the same one (B14). */
function freshTurn(table: Table, faces: Faces): readonly BattleEvent[] {
  const { ruleset, battle, selected } = table;
  const soldier = selectedSoldier(table);
  if (battle.turn?.soldier === selected)
    return [{ type: 'turnSpent', turn: { soldier: selected, ...ruleset.freshTurn(soldier) } }];
  // His slide waits for the next round, so that he acts from the square that he is shown on.
  const soldiers = battle.soldiers.with(selected, revised(soldier, { velocity: STILL }));
  const referee = refereeFor(ruleset, { ...battle, soldiers }, faces);
  beginTurn(referee, selected);
  return referee.events();
}

function situationIn(battle: Battle, id: SoldierId): Situation | Refusal {
  const soldier = soldierOf(battle, id);
  const { name } = soldier.character;
  if (!isFighting(soldier)) return refuse('not-your-turn', `${name} is ${soldier.status}.`);
  if (!isActive(soldier)) return refuse('not-your-turn', `Nobody is aboard ${name}.`);
  if (battle.turn && isOver(battle.turn))
    return refuse('spent', `${name} has lost his turn. Go on to the next round.`);
  return situationOf(viewOf(battle, soldier.side));
}

/** The selected soldier with a fresh turn before him, or why he cannot act. */
export function situationAt(table: Table): Situation | Refusal {
  const opening = isActive(selectedSoldier(table)) ? freshTurn(table, HIGHEST_FACES) : [];
  return situationIn(opening.reduce(apply, table.battle), table.selected);
}

function played(table: Table, events: readonly BattleEvent[], keepsTurn: boolean): Played {
  const after = events.reduce(apply, table.battle);
  const battle = keepsTurn ? after : { ...after, turn: null };
  const start = { battle: table.battle, eventCount: 0 };
  const story = storyOf(start, [{ battle, eventCount: events.length }], events);
  const [first, second] = table.setup.sides;
  const offset = (table.log.at(-1)?.index ?? -1) + 1;
  const news = story
    .sightings(null, 0)
    .map((sighting) => ({ ...sighting, index: sighting.index + offset }))
    .reduce<readonly LogEntry[]>((log, each) => logged(log, each, [first.name, second.name]), []);
  const log = [...table.log, ...news].slice(-LONGEST_LOG);
  const carrier = carrierOf(battle, table.selected);
  return { story, table: { ...table, battle, log, selected: carrier?.id ?? table.selected } };
}

/** Has the selected soldier carry out a command, in a turn of his own that leads to no other. */
export function act(table: Table, command: Command, faces: Faces): Played | Refusal {
  const { ruleset, battle, selected } = table;
  const supposed = situationAt(table);
  const plan = isRefusal(supposed) ? supposed : check(ruleset, supposed, command);
  if (isRefusal(plan)) return plan;
  const opening = freshTurn(table, faces);
  const ready = opening.reduce(apply, battle);
  if (!isActive(soldierOf(ready, selected))) return played(table, opening, false);
  // It is played as the last turn of a battle, and that battle's ending is left out.
  const last = { ...ready, mission: { ...ready.mission, roundLimit: ready.round } };
  const done = execute({ ...ruleset, endRound: undefined }, last, command, faces);
  if (isRefusal(done)) return done;
  const events = done.events.filter(({ type }) => type !== 'ended');
  return played(table, [...opening, ...events], plan.route !== undefined);
}

/** A round in which nobody acts: floaters slide, watches lapse, the wounded bleed. */
export function nextRound(table: Table, faces: Faces): Played {
  const { ruleset, battle, ids } = table;
  const referee = refereeFor(ruleset, battle, faces);
  referee.emit({ type: 'roundBegan', round: battle.round + 1, order: [], trace: null });
  for (const id of ids) {
    if (!isActive(referee.soldier(id))) continue;
    beginTurn(referee, id);
    finishTurn(referee, id);
  }
  ruleset.endRound?.(referee);
  return played(table, referee.events(), false);
}
