import type { JSX } from 'preact';
import { isFighting } from '../../../battle/state.ts';
import { keyLabel } from '../../input/shortcut.ts';
import { Icon, type IconName } from '../../parts/icon.tsx';
import { Chevrons, SideMark } from '../../parts/marks.tsx';
import { slides } from '../looking.ts';
import { change, history, passRound, present, redo, select, shown, tell, undo } from '../state.ts';
import { reset } from '../table/edits.ts';
import { castOf } from '../table/table.ts';

function Roster(): JSX.Element {
  const table = shown.value;
  return (
    <ul class="turn-order" aria-label="Soldiers">
      {castOf(table)
        .filter(({ status }) => status !== 'aboard')
        .map((soldier) => (
          <li key={soldier.id} data-side={soldier.side}>
            <button
              type="button"
              aria-current={soldier.id === table.selected}
              data-state={isFighting(soldier) ? undefined : 'out'}
              onClick={() => select(soldier.id)}
            >
              <SideMark side={soldier.side} />
              {soldier.character.name}
              <Chevrons count={table.ruleset.summary(soldier).suppression} />
            </button>
          </li>
        ))}
    </ul>
  );
}

interface StepProps {
  readonly name: string;
  readonly icon: IconName;
  readonly help: string;
  /** Why it cannot be done now. */
  readonly barred?: string | false;
  readonly isUrged?: boolean;
  readonly onClick: () => void;
}

function Step({ name, icon, help, barred, isUrged, onClick }: StepProps): JSX.Element {
  return (
    <button
      type="button"
      class={isUrged ? 'chip urged' : 'chip'}
      aria-disabled={Boolean(barred)}
      title={barred || help}
      onClick={() => (barred ? tell(barred) : onClick())}
    >
      <Icon name={icon} />
      {name}
    </button>
  );
}

/** Who is on the table, and the ways to step through its time. */
export function TableBar(): JSX.Element {
  const { past, future } = history.value;
  return (
    <div class="sandbox-table-bar">
      <Roster />
      <div class="row" role="toolbar" aria-label="Time">
        <Step
          name="Undo"
          icon="anticlockwise-rotation"
          help={`Take back the last edit or order (${keyLabel('undo')})`}
          barred={past.length === 0 && 'There is nothing to undo.'}
          onClick={undo}
        />
        <Step
          name="Redo"
          icon="clockwise-rotation"
          help={`Do it again, with the same dice (${keyLabel('redo')})`}
          barred={future.length === 0 && 'There is nothing to redo.'}
          onClick={redo}
        />
        <Step
          name="Reset"
          icon="first-aid-kit"
          help="Take back every order, and keep the edits"
          barred={present.value.log.length === 0 && 'No order has been given yet.'}
          onClick={() => change(reset)}
        />
        <Step
          name="Next round"
          icon="hourglass"
          help={`Floaters slide on, watches lapse and the wounded bleed (${keyLabel('next-round')})`}
          isUrged={slides.value.length > 0}
          onClick={passRound}
        />
      </div>
    </div>
  );
}
