import type { JSX } from 'preact';
import type { Conditions } from '../../../grid/board.ts';
import { capitalised } from '../../../words/phrases.ts';
import { CONDITION_NAMES } from '../../editor/names.ts';
import { Choice } from '../../parts/choice.tsx';
import { change, present } from '../state.ts';
import { withCondition } from '../table/edits.ts';

/** Neither is chosen while the map has some of each. */
export function ConditionChoice({ name }: { readonly name: keyof Conditions }): JSX.Element {
  const [off, on] = CONDITION_NAMES[name];
  const [first, ...rest] = new Set(present.value.battle.board[name]);
  return (
    <Choice
      legend={capitalised(name)}
      value={rest.length > 0 ? null : first ? 'on' : 'off'}
      names={{ on, off }}
      onChange={(next) => change((table) => withCondition(table, name, next === 'on'))}
    />
  );
}
