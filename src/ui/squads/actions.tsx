import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { squadFaults } from '../../squad/faults.ts';
import { writeSquad } from '../../squad/file.ts';
import type { Squad } from '../../squad/squad.ts';
import { ShareDialog } from '../editing/share-dialog.tsx';
import { download } from '../files/download.ts';
import { showMenu } from '../navigation.ts';
import { Press } from '../parts/press.tsx';
import { SOLO, usualSkirmish } from '../skirmish.ts';
import { shareLink } from './address.ts';
import { boughtAfresh } from './lineup.ts';
import { PrintDialog } from './print-dialog.tsx';

interface Props {
  readonly squad: Squad;
  /** Waited for before the screen is left. */
  readonly ready?: () => Promise<void>;
  readonly children?: ComponentChildren;
}

/** The ways that a squad leaves the builder. No file or link is made that the game would refuse. */
export function SquadActions({ squad, ready, children }: Props): JSX.Element {
  const dialog = useSignal<'share' | 'print' | null>(null);
  const reason = useId();
  const [fault] = squadFaults(squad);
  const ifLegal = { disabled: fault !== undefined, 'aria-describedby': fault && reason };
  const show = (next: typeof dialog.value) => (): void => {
    dialog.value = next;
  };
  const fight = async (): Promise<void> => {
    await ready?.();
    showMenu({
      name: 'setup',
      skirmish: usualSkirmish(SOLO),
      lineup: [{ kind: 'built', squad }, boughtAfresh()],
    });
  };
  return (
    <>
      <div class="row squad-actions">
        {children}
        <Press name="Print" act={show('print')} />
        <button
          type="button"
          class="button"
          {...ifLegal}
          onClick={() => download(`${squad.name.trim()}.squad.json`, writeSquad(squad))}
        >
          Export
        </button>
        <button type="button" class="button" {...ifLegal} onClick={show('share')}>
          Share
        </button>
        <button type="button" class="button primary" {...ifLegal} onClick={fight}>
          Fight with it
        </button>
      </div>
      <p id={reason} class="problem small squad-refusal">
        {fault && `It cannot fight, or be exported or shared, until it is legal. ${fault.text}`}
      </p>
      {dialog.value === 'share' && (
        <ShareDialog hash={shareLink(squad)} contents="the whole squad" onClose={show(null)} />
      )}
      {dialog.value === 'print' && <PrintDialog squad={squad} onClose={show(null)} />}
    </>
  );
}
