import type { JSX } from 'preact';
import { Dialog } from './dialog.tsx';
import { Press } from './press.tsx';

interface Props {
  /** Such as "squad". */
  readonly kind: string;
  /** All that would be lost, as the start of a sentence. */
  readonly loss: string;
  readonly onDelete: () => void;
  readonly onClose: () => void;
}

/** Asks before something that the player has stored is deleted. */
export function DeleteDialog({ kind, loss, onDelete, onClose }: Props): JSX.Element {
  const agree = (): void => {
    onClose();
    onDelete();
  };
  return (
    <Dialog title={`Delete this ${kind}?`} onClose={onClose}>
      <p>{loss} cannot be brought back, unless you have exported it.</p>
      <Press name="Delete it" look="primary" act={agree} />
    </Dialog>
  );
}
