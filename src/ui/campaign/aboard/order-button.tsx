import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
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
  const dismiss = (): void => {
    isAsking.value = false;
  };
  const give = (): void => {
    dismiss();
    desk.onOrder(order);
  };
  const wasPressed = useRef(false);
  const press = ({ detail: clicks }: MouseEvent): void => {
    // A sale or a hire moves the next row under the pointer, where half a double click would land.
    if (clicks > 1 && !wasPressed.current) return;
    wasPressed.current = true;
    if (warning) isAsking.value = true;
    else give();
  };
  return (
    <div class="order">
      <button
        type="button"
        class={`button ${look}`}
        disabled={objection !== null}
        aria-describedby={objection ? reason : undefined}
        onClick={press}
      >
        {name}
      </button>
      {objection && (
        <p id={reason} class="dim small">
          {objection}
        </p>
      )}
      {warning && isAsking.value && (
        <Dialog title={warning.title} onClose={dismiss}>
          {warning.text}
          <div class="row">
            <Press name={warning.yes} look="primary" act={give} />
            <Press name="Not yet" act={dismiss} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
