import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Square } from '../../grid/square.ts';
import type { Orders } from '../battle/orders.ts';
import type { Session } from '../battle/session.ts';
import type { Viewing } from '../battle/viewing.ts';
import { Narration, useDescription } from './narration.ts';
import { tellPreview } from './preview-words.ts';
import { sentences } from './sentences.ts';
import { tellSquare } from './square-words.ts';
import { tellActive, tellTurn } from './turn-words.ts';

interface Props extends Pick<Viewing, 'skirmish' | 'projector'> {
  readonly pointed: ReadonlySignal<Square | null>;
  readonly orders?: Orders;
}

/** Tells of the square under the cursor, and of the order that is previewed. */
export function CursorVoice({ skirmish: { ruleset }, projector, pointed, orders }: Props): null {
  const square = pointed.value;
  const selection = orders?.selection.value;
  function words(): string {
    const situation = orders?.situation.peek();
    const preview = orders?.preview.peek();
    return sentences([
      square && !selection && tellSquare(ruleset, projector.view.peek(), square),
      situation && preview && tellPreview(ruleset, situation, preview),
      square && selection && tellSquare(ruleset, projector.view.peek(), square),
    ]);
  }
  useDescription(words, [square?.x, square?.y, selection]);
  return null;
}

/** All that a screen reader hears of a live battle. It is told the view, so it can leak nothing. */
export function BattleVoice({ session }: { readonly session: Session }): JSX.Element {
  const { skirmish, projector, director } = session;
  const view = projector.view.value;
  const { name } = director.phase.value;
  const status = name === 'orders' ? tellTurn(skirmish.ruleset, view) : tellActive(view);
  return (
    <>
      <Narration
        key={view.viewer}
        log={projector.log.value}
        status={name === 'hand-over' ? '' : status}
        isSettled={name !== 'playing'}
      />
      {name !== 'hand-over' && <CursorVoice {...session} />}
    </>
  );
}
