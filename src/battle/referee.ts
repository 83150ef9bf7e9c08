import type { Facts } from '../dice/call.ts';
import type { Faces } from '../dice/generator.ts';
import { type Played, play } from '../dice/play.ts';
import type { Rule } from '../dice/rule.ts';
import { apply } from './apply.ts';
import type { BattleEvent, Change, Note } from './events.ts';
import type { Ruleset } from './ruleset.ts';
import { spottings } from './spotting.ts';
import { type Battle, type Soldier, type SoldierId, soldierOf, type Turn } from './state.ts';

/** Who makes a roll and why, for the log. */
export interface Occasion {
  readonly soldier: SoldierId;
  readonly against?: SoldierId;
  readonly purpose: string;
  readonly facts?: Facts;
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

export function refereeFor(ruleset: Ruleset, start: Battle, faces: Faces): Referee {
  let battle = start;
  const events: BattleEvent[] = [];

  const record = (event: BattleEvent): void => {
    events.push(event);
    battle = apply(battle, event);
  };

  const emit = (event: BattleEvent): void => {
    const after = apply(battle, event);
    const news = spottings(battle, event, after);
    if (news.length === 0) {
      events.push(event);
      battle = after;
      return;
    }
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
    roll(rule, input, { soldier, against, purpose, facts }) {
      const { outcome, trace: plain } = play(rule, input, faces);
      const trace = facts ? { ...plain, facts } : plain;
      emit({ type: 'rolled', soldier, against: against ?? null, purpose, trace });
      return outcome;
    },
    change: (soldier, change) => emit({ type: 'changed', soldier, change }),
    note: (soldier, note) => emit({ type: 'noted', soldier, note }),
    spend: (turn) => emit({ type: 'turnSpent', turn }),
  };
}
