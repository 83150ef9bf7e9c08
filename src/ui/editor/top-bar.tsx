import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { packScenario } from '../../scenario/share.ts';
import { ShareDialog } from '../editing/share-dialog.tsx';
import { keyLabel } from '../input/shortcut.ts';
import { playAtOnce, tryOut } from '../launch.ts';
import { showMenu } from '../navigation.ts';
import { notify } from '../notice.ts';
import { Icon } from '../parts/icon.tsx';
import { SHARED_ROUTE } from '../routes.ts';
import { exportJson, exportTiled } from './files/exports.ts';
import { NewDialog } from './files/new-dialog.tsx';
import { OpenDialog } from './files/open-dialog.tsx';
import { save } from './files/saving.ts';
import { draft, history, isChanged, redo, undo } from './state.ts';
import { ifPlayable } from './verdict.ts';

function Button({
  title,
  disabled,
  onClick,
  children,
}: {
  readonly title: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <button type="button" class="button small" title={title} disabled={disabled} onClick={onClick}>
      {children}
    </button>
  );
}

function sendToTiled(): void {
  exportTiled(draft.value).catch((error: Error) =>
    notify({ text: `The export to Tiled failed: ${error.message}.` }),
  );
}

export function TopBar(): JSX.Element {
  const dialog = useSignal<JSX.Element | null>(null);
  const show = (next: JSX.Element | null): void => {
    dialog.value = next;
  };
  const close = (): void => show(null);
  const { past, future } = history.value;
  return (
    <header class="editor-bar">
      <Button title="The draft is kept" onClick={() => showMenu({ name: 'title' })}>
        Title screen
      </Button>
      <Button
        title="Start from an empty room, the generator or one of the game’s scenarios"
        onClick={() => show(<NewDialog onClose={close} />)}
      >
        New
      </Button>
      <Button
        title="Open a saved scenario, a draft or a file"
        onClick={() => show(<OpenDialog onClose={close} />)}
      >
        Open
      </Button>
      <Button title={`Save in this browser (${keyLabel('save')})`} onClick={save}>
        Save
      </Button>
      <div class="editor-name">
        <h1>{draft.value.name}</h1>
        {isChanged.value && <span class="eyebrow">Unsaved</span>}
      </div>
      <Button title={keyLabel('undo-edit')} disabled={past.length === 0} onClick={undo}>
        <Icon name="anticlockwise-rotation" /> Undo
      </Button>
      <Button title={keyLabel('redo-edit')} disabled={future.length === 0} onClick={redo}>
        <Icon name="clockwise-rotation" /> Redo
      </Button>
      <hr />
      <Button title="Download it as a scenario file" onClick={() => exportJson(draft.value)}>
        Export JSON
      </Button>
      <Button
        title="Download a zip of the map, its tileset and their picture"
        onClick={sendToTiled}
      >
        Export to Tiled
      </Button>
      <Button
        title="A link that holds the whole scenario"
        onClick={() =>
          ifPlayable((scenario) =>
            show(
              <ShareDialog
                hash={SHARED_ROUTE + packScenario(scenario)}
                contents="the whole scenario as it is now"
                onClose={close}
              />,
            ),
          )
        }
      >
        Copy link
      </Button>
      <hr />
      <Button title="Choose the rules and who plays each side" onClick={() => ifPlayable(tryOut)}>
        Set up a battle
      </Button>
      <button
        type="button"
        class="button primary"
        title="Play it now, against the AI"
        onClick={() => ifPlayable(playAtOnce)}
      >
        <Icon name="play-button" /> Play
      </button>
      {dialog.value}
    </header>
  );
}
