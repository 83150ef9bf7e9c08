import type { JSX } from 'preact';
import { isRefusal } from '../../../battle/command.ts';
import { distance, inMetres } from '../../../grid/square.ts';
import { planOf } from '../../battle/preview.ts';
import { SideName } from '../../parts/marks.tsx';
import { Units } from '../../parts/units.tsx';
import type { Key, Reading } from '../lenses/lens.ts';
import { reading, situation } from '../looking.ts';
import { change, lens, shown } from '../state.ts';
import { selectedSoldier } from '../table/table.ts';
import { OrderDetails } from './order-details.tsx';

function Keys({ keys }: { readonly keys: readonly Key[] }): JSX.Element {
  return (
    <ul class="sandbox-keys" aria-label="Key">
      {keys.map(({ text, colour, hatched, squares }) => (
        <li key={text} class={squares.length > 0 ? undefined : 'dim'}>
          <i style={{ '--colour': colour }} data-hatched={hatched} />
          {text}
        </li>
      ))}
    </ul>
  );
}

function Rows({ rows }: Required<Pick<Reading, 'rows'>>): JSX.Element {
  return (
    <ul class="sandbox-rows" aria-label="Enemies">
      {rows.map(({ soldier: { id, side, character }, text, tone }) => (
        <li key={id} class="spread">
          <SideName name={character.name} side={side} />
          <span data-tone={tone}>{text}</span>
        </li>
      ))}
    </ul>
  );
}

/** What the overlay shows, in words and odds. */
export function ReadingPanel(): JSX.Element {
  const { keys, finding, rows, obstacle, remedy, action, preview } = reading.value;
  const soldier = selectedSoldier(shown.value);
  const plan = planOf(preview ?? null);
  const now = situation.value;
  return (
    <section class="panel preview" aria-label="Preview">
      <header>
        <p class="eyebrow">
          {plan?.title ?? lens.value.name}
          {plan?.line && <Units text={` · ${inMetres(distance(soldier.at, plan.line.to))}`} />}
        </p>
        <h2>
          {soldier.character.name}{' '}
          <span class="dim small">{shown.value.ruleset.summary(soldier).arms}</span>
        </h2>
      </header>
      {obstacle && <p class="problem">{obstacle}</p>}
      {keys && <Keys keys={keys} />}
      {finding && <p class={keys && 'ruled'}>{finding}</p>}
      {rows && <Rows rows={rows} />}
      {action && !isRefusal(now) && <OrderDetails situation={now} action={action} />}
      {remedy && (
        <button type="button" class="button small primary" onClick={() => change(remedy.change)}>
          {remedy.name}
        </button>
      )}
    </section>
  );
}
