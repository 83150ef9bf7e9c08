import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { DEFAULT_SCENARIO } from '../../scenario/built-in.ts';
import { dateAndTime } from '../../words/dates.ts';
import { download } from '../files/download.ts';
import { OpenButton } from '../files/open-button.tsx';
import { openStored } from '../launch.ts';
import { showMenu } from '../navigation.ts';
import { DeleteDialog } from '../parts/delete-dialog.tsx';
import { type StoredBattle, storedBattles } from '../storage/battle-list.ts';
import { forget, RECENT_BATTLES } from '../storage/battles.ts';
import { useListing } from '../storage/use-listing.ts';
import { Frame } from './frame.tsx';

function titleOf({ name, about }: StoredBattle): string {
  return name ?? about.scenario;
}

function Row({
  stored,
  onDelete,
}: {
  readonly stored: StoredBattle;
  readonly onDelete: () => void;
}): JSX.Element {
  const { name, about, savedAt, text } = stored;
  const { scenario, rules, players, round, outcome } = about;
  return (
    <li class="spread">
      <div>
        <b class="heading">{titleOf(stored)}</b>{' '}
        <span class="dim small">{dateAndTime(savedAt)}</span>
        <p class="dim small">
          {[
            name && scenario,
            rules,
            players,
            outcome ? `${outcome} in round ${round}` : `round ${round}`,
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
      <div class="row">
        {!outcome && (
          <button
            type="button"
            class="button primary small"
            onClick={() => openStored(stored, 'battle')}
          >
            {name === null ? 'Continue' : 'Load'}
          </button>
        )}
        <button type="button" class="button small" onClick={() => openStored(stored, 'replay')}>
          Replay
        </button>
        <button
          type="button"
          class="button small"
          onClick={() => download(`${titleOf(stored)}.save.json`, text)}
        >
          Export
        </button>
        <button type="button" class="button small" onClick={onDelete}>
          Delete
        </button>
      </div>
    </li>
  );
}

const SHELVES = [
  ['Named saves', 'Choose Save or export in a battle’s menu, or open a file.', true],
  [
    'Autosaves',
    `Every battle saves itself here. One under way is kept until you delete it, and so are the latest ${RECENT_BATTLES} others.`,
    false,
  ],
] as const;

export function SavesScreen(): JSX.Element {
  const { items: battles, trouble, after } = useListing(storedBattles);
  const doomed = useSignal<StoredBattle | null>(null);
  const ask = (stored: StoredBattle | null) => (): void => {
    doomed.value = stored;
  };
  const asked = doomed.value;
  return (
    <Frame name="saves" setting={DEFAULT_SCENARIO.setting}>
      <div class="sheet-of-menu">
        <h1>Saves and replays</h1>
        {trouble.value && (
          <p class="panel problem" role="alert">
            Nothing can be kept here, as {trouble.value}. A battle can still be exported from its
            menu, and opened as a file.
          </p>
        )}
        {SHELVES.map(([heading, note, isNamed]) => (
          <section key={heading} class="panel stack tight" aria-label={heading}>
            <h2>{heading}</h2>
            <p class="dim small">{note}</p>
            <ul class="save-list">
              {battles.value
                ?.filter(({ name }) => (name !== null) === isNamed)
                .map((stored) => (
                  <Row key={stored.id} stored={stored} onDelete={ask(stored)} />
                ))}
            </ul>
          </section>
        ))}
        <footer class="spread">
          <button type="button" class="button" onClick={() => showMenu({ name: 'title' })}>
            Title screen
          </button>
          <OpenButton />
        </footer>
      </div>
      {asked && (
        <DeleteDialog
          kind="save"
          loss={`“${titleOf(asked)}”`}
          onDelete={() => after(forget(asked.id), 'Not deleted')}
          onClose={ask(null)}
        />
      )}
    </Frame>
  );
}
