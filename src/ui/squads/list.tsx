import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { squadFaults } from '../../squad/faults.ts';
import type { Squad } from '../../squad/squad.ts';
import { dollars } from '../../words/amounts.ts';
import { download } from '../files/download.ts';
import { showMenu } from '../navigation.ts';
import { DeleteDialog } from '../parts/delete-dialog.tsx';
import { Badge } from '../parts/marks.tsx';
import { Press } from '../parts/press.tsx';
import { forgetSquad, keepSquad, readable, squadRecords } from '../storage/squads.ts';
import { useListing } from '../storage/use-listing.ts';
import { SquadActions } from './actions.tsx';
import type { Opening } from './builder/use-work.ts';
import { SoldierPortrait } from './soldier-portrait.tsx';
import { Starts } from './starts.tsx';
import { describeSquad, freeSquadName, titleOf } from './words.ts';

interface Doomed {
  readonly id: string;
  readonly name: string;
}

function Card({
  squad,
  children,
}: {
  readonly squad: Squad;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <li class="panel squad-card" aria-label={titleOf(squad)}>
      <div class="row">
        <h2>{titleOf(squad)}</h2>
        {squadFaults(squad).length > 0 && <Badge text="Illegal" tone="severe" />}
        <span class="dim">
          {describeSquad(squad)} of {dollars(squad.budget)}
        </span>
      </div>
      <ul class="squad-faces">
        {squad.soldiers.map((soldier, place) => (
          <li key={place}>
            <SoldierPortrait soldier={soldier} />
            <span class="small">{soldier.name}</span>
          </li>
        ))}
      </ul>
      <SquadActions squad={squad}>{children}</SquadActions>
    </li>
  );
}

interface Props {
  readonly problem: string | null;
  readonly onOpen: (opening: Opening) => void;
}

export function SquadList({ problem, onOpen }: Props): JSX.Element {
  const { items, trouble, after } = useListing(squadRecords);
  const doomed = useSignal<Doomed | null>(null);
  const ask = (next: Doomed | null) => (): void => {
    doomed.value = next;
  };
  const squads = readable(items.value ?? []);
  const unreadable = (items.value ?? []).filter((each) => 'cause' in each);
  const taken = squads.map(({ squad }) => squad.name);
  const asked = doomed.value;
  return (
    <div class="sheet-of-menu">
      <h1>Squads</h1>
      {problem && (
        <p class="panel problem" role="alert">
          {problem}
        </p>
      )}
      {trouble.value && (
        <p class="panel problem" role="alert">
          No squad can be kept here, as {trouble.value}. You can still build one, and export it or
          fight with it.
        </p>
      )}
      <Starts taken={taken} onStart={(squad) => onOpen({ squad })} />
      <ul class="stack" aria-label="Your squads">
        {squads.map(({ squad, ...slot }) => (
          <Card key={slot.id} squad={squad}>
            <Press name="Edit" act={() => onOpen({ squad, slot })} />
            <Press
              name="Duplicate"
              act={() =>
                after(
                  keepSquad({ ...squad, name: freeSquadName(titleOf(squad), taken) }),
                  'Not copied',
                )
              }
            />
            <Press name="Delete" act={ask({ id: slot.id, name: `“${titleOf(squad)}”` })} />
          </Card>
        ))}
        {unreadable.map(({ id, text, cause }) => (
          <li key={id} class="panel squad-card" aria-label="Unreadable squad">
            <h2>A squad that cannot be read</h2>
            <p class="problem">It has been left as it is. The cause: {cause}.</p>
            <div class="row">
              <Press name="Export as it is" act={() => download('unreadable.squad.json', text)} />
              <Press name="Delete" act={ask({ id, name: 'This record' })} />
            </div>
          </li>
        ))}
      </ul>
      <footer class="spread">
        <Press name="Title screen" act={() => showMenu({ name: 'title' })} />
        <span class="dim small">
          Squads are kept in this browser. Export one to keep it elsewhere.
        </span>
      </footer>
      {asked && (
        <DeleteDialog
          kind="squad"
          loss={asked.name}
          onDelete={() => after(forgetSquad(asked.id), 'Not deleted')}
          onClose={ask(null)}
        />
      )}
    </div>
  );
}
