import type { Faces } from '../dice/generator.ts';
import { type Played, play } from '../dice/play.ts';
import type { Rule } from '../dice/rule.ts';
import { apply } from './apply.ts';
import type { BattleEvent, Change, Note } from './events.ts';
import type { Ruleset } from './ruleset.ts';
import {
  type Battle,
  BOTH_SIDES,
  type Side,
  type Soldier,
  type SoldierId,
  soldierOf,
  type Turn,
} from './state.ts';
import { sightings } from './witness.ts';

/** Who makes a roll and why, for the log. */
export interface Occasion {
  readonly soldier: SoldierId;
  readonly against?: SoldierId;
  readonly purpose: string;
}

/** Runs one command against the true state: rolls its dice, and applies each event as it is told. */
export interface Referee<Sheet = object> {
  readonly ruleset: Ruleset;
  battle(): Battle<Sheet>;
  events(): readonly BattleEvent[];
  soldier(id: SoldierId): Soldier<Sheet>;
  emit(event: BattleEvent): void;
  /** Rolls without an event, for a caller whose own event carries the trace. */
  play<Input, Outcome>(rule: Rule<Input, Outcome>, input: Input): Played<Outcome>;
  roll<Input, Outcome>(rule: Rule<Input, Outcome>, input: Input, occasion: Occasion): Outcome;
  change(id: SoldierId, change: Change): void;
  note(id: SoldierId, note: Note): void;
  spend(turn: Turn): void;
}

const ALTERING_SIGHT: readonly BattleEvent['type'][] = [
  'moved',
  'terrainChanged',
  'statusChanged',
  'roundBegan',
  'switched',
  'boarded',
  'disembarked',
];

function mayAlterSight(battle: Battle, event: BattleEvent): boolean {
  if (event.type === 'turnBegan') return soldierOf(battle, event.turn.soldier).flashed;
  if (event.type !== 'changed') return ALTERING_SIGHT.includes(event.type);
  const { pinned, lit, flashed } = event.change;
  return (pinned ?? lit ?? flashed) !== undefined;
}

export function refereeFor(ruleset: Ruleset, start: Battle, faces: Faces): Referee {
  let battle = start;
  const events: BattleEvent[] = [];

  const record = (event: BattleEvent): void => {
    events.push(event);
    battle = apply(battle, event);
  };

  const emit = (event: BattleEvent): void => {
    if (!mayAlterSight(battle, event)) {
      record(event);
      return;
    }
    const after = apply(battle, event);
    const news = BOTH_SIDES.flatMap((side): BattleEvent[] => {
      const was = battle.intel[side].seen;
      const now = sightings(after, side);
      return [
        ...was.filter((id) => !now.includes(id)).map((id) => sighting('lost', side, id)),
        ...now.filter((id) => !was.includes(id)).map((id) => sighting('spotted', side, id)),
      ];
    });
    // A mover is lost before the step that hides him, so that his marker does not give it away.
    const isEarly = (item: BattleEvent): boolean =>
      (event.type === 'moved' || event.type === 'disembarked') &&
      item.type === 'lost' &&
      item.soldier === event.soldier;
    for (const item of [...news.filter(isEarly), event, ...news.filter((each) => !isEarly(each))]) {
      record(item);
    }
  };

  return {
    ruleset,
    emit,
    battle: () => battle,
    events: () => events,
    soldier: (id) => soldierOf(battle, id),
    play: (rule, input) => play(rule, input, faces),
    roll(rule, input, { soldier, against, purpose }) {
      const { outcome, trace } = play(rule, input, faces);
      emit({ type: 'rolled', soldier, against: against ?? null, purpose, trace });
      return outcome;
    },
    change: (soldier, change) => emit({ type: 'changed', soldier, change }),
    note: (soldier, note) => emit({ type: 'noted', soldier, note }),
    spend: (turn) => emit({ type: 'turnSpent', turn }),
  };
}

function sighting(type: 'lost' | 'spotted', side: Side, soldier: SoldierId): BattleEvent {
  return { type, side, soldier };
}
