import type { JSX } from 'preact';
import type { Ruleset } from '../../battle/ruleset.ts';
import type { SoldierId } from '../../battle/state.ts';
import { findKnown, rosterEntry, type View } from '../../battle/view.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { SoldierCard } from './soldier-card.tsx';

interface Props {
  readonly view: View;
  readonly ruleset: Ruleset;
  readonly id: SoldierId;
  readonly onClose: () => void;
}

/** All that the viewer knows of one soldier. */
export function SoldierDialog({ view, ruleset, id, onClose }: Props): JSX.Element {
  const { name, status } = rosterEntry(view, id);
  const soldier = findKnown(view, id);
  return (
    <Dialog title="Soldier’s sheet" onClose={onClose}>
      {soldier ? (
        <>
          <SoldierCard view={view} ruleset={ruleset} soldier={soldier} />
          <Sheet lines={ruleset.summary(soldier).sheet} />
        </>
      ) : (
        <p>
          {status === 'fighting'
            ? `Nobody on your side has ${name} in sight.`
            : `${name} is ${status}.`}
        </p>
      )}
    </Dialog>
  );
}
