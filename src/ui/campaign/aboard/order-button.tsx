import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { whyNot } from '../../../campaign/act.ts';
import type { Order } from '../../../campaign/order.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { Press } from '../../parts/press.tsx';
import type { Desk } from './desk.ts';

interface Props {
  readonly desk: Pick<Desk, 'campaign' | 'onOrder'>;
  readonly order: Order;
  readonly name: string;
  readonly look?: string;
  /** What the player must agree to first. */
  readonly warning?: {
    readonly title: string;
    readonly text: ComponentChildren;
    readonly yes: string;
  };
}

/** Gives an order, or says why it cannot be given. */
export function OrderButton({ desk, order, name, look = '', warning }: Props): JSX.Element {
  const objection = whyNot(desk.campaign, order);
  const reason = useId();
  const isAsking = useSignal(false);
  const ask = (asks: boolean) => (): void => {
    isAsking.value = asks;
  };
  const give = (): void => {
    isAsking.value = false;
    desk.onOrder(order);
  };
  return (
    <div class="order">
      <button
        type="button"
        class={`button ${look}`}
        disabled={objection !== null}
        aria-describedby={objection ? reason : undefined}
        onClick={warning ? ask(true) : give}
      >
        {name}
      </button>
      {objection && (
        <p id={reason} class="dim small">
          {objection}
        </p>
      )}
      {warning && isAsking.value && (
        <Dialog title={warning.title} onClose={ask(false)}>
          {warning.text}
          <div class="row">
            <Press name={warning.yes} look="primary" act={give} />
            <Press name="Not yet" act={ask(false)} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
