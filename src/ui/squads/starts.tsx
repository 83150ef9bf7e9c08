import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { seededFaces } from '../../dice/generator.ts';
import { buySquad, leastBudget } from '../../squad/buy.ts';
import { DEFAULT_BUDGET, type Squad } from '../../squad/squad.ts';
import { dollars } from '../../words/amounts.ts';
import { OpenButton } from '../files/open-button.tsx';
import { freshSeed } from '../skirmish.ts';
import { BudgetField } from './fields.tsx';
import { freeSquadName } from './words.ts';

interface Props {
  /** The names of the squads that there are. */
  readonly taken: readonly string[];
  readonly onStart: (squad: Squad) => void;
}

/** The ways to come by a squad. */
export function Starts({ taken, onStart }: Props): JSX.Element {
  const budget = useSignal(DEFAULT_BUDGET);
  const isTooLittle = budget.value < leastBudget();
  const start = (squad: Squad): void =>
    onStart({ ...squad, name: freeSquadName(squad.name, taken) });
  return (
    <section class="panel squad-starts" aria-label="Start a squad">
      <BudgetField
        label="Budget, in dollars"
        value={budget.value}
        onChange={(next) => {
          budget.value = next;
        }}
      />
      <button
        type="button"
        class="way lead"
        onClick={() => start({ name: 'New squad', budget: budget.value, soldiers: [] })}
      >
        <b>New squad</b>
        <span>Train and equip each soldier yourself</span>
      </button>
      <button
        type="button"
        class="way"
        disabled={isTooLittle}
        onClick={() => start(buySquad(budget.value, seededFaces(freshSeed())))}
      >
        <b>Have the AI buy one</b>
        <span>
          {isTooLittle
            ? `It needs at least ${dollars(leastBudget())}`
            : 'Ready to fight, and yours to change'}
        </span>
      </button>
      <OpenButton class="way">
        <b>Import</b>
        <span>Pick a squad’s file, or drop it here</span>
      </OpenButton>
    </section>
  );
}
