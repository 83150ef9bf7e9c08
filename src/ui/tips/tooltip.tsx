import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { citation } from '../../rulebook/index.ts';
import { nameOfRule, openRule } from '../parts/rule-tag.tsx';
import './tooltip.css';

/** How long a pointer rests, or a finger is held, before a tooltip opens. */
const DELAY = 450;

interface Props {
  readonly rule?: string | undefined;
  readonly help?: ComponentChildren;
  readonly class?: string;
  /** The control opens the rule itself, so the keyboard need not stop at the link too. */
  readonly isRuleButton?: boolean;
  /** Draws the control, given the id that describes it. */
  readonly children: (describedBy: string) => JSX.Element;
}

function isOnLink({ target }: Event): boolean {
  return target instanceof Element && target.closest('[role=tooltip]') !== null;
}

/** Explains a control, and leads to its rule. A resting pointer, focus or a long press opens it. */
export function Tooltip({ rule, help, isRuleButton, children, ...rest }: Props): JSX.Element {
  const id = useId();
  const host = useRef<HTMLSpanElement>(null);
  const over = useSignal<DOMRect | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout> | null>(null);
  const isHeld = useRef(false);
  const cited = rule === undefined ? undefined : citation(rule);

  function stopWaiting(): void {
    if (timer.current) clearTimeout(timer.current);
    timer.current = null;
  }
  function open(): void {
    over.value = host.current?.getBoundingClientRect() ?? null;
  }
  function close(): void {
    stopWaiting();
    over.value = null;
  }
  function openSoon(): void {
    timer.current ??= setTimeout(open, DELAY);
  }
  const isWithin = (target: EventTarget | null): boolean =>
    target instanceof Node && Boolean(host.current?.contains(target));

  useEffect(() => {
    const lifetime = new AbortController();
    const onPress = ({ target }: PointerEvent): unknown => isWithin(target) || close();
    if (over.value)
      addEventListener('pointerdown', onPress, { signal: lifetime.signal, capture: true });
    return () => lifetime.abort();
  }, [over.value]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only watches the events of the buttons within it.
    <span
      ref={host}
      class={`tooltip-host ${rest.class ?? ''}`}
      onPointerMove={({ pointerType }) => pointerType === 'mouse' && openSoon()}
      onPointerLeave={({ pointerType }) => (pointerType === 'mouse' ? close() : stopWaiting())}
      onPointerDown={(event) => {
        isHeld.current = event.pointerType !== 'mouse' && !isOnLink(event);
        if (isOnLink(event)) return;
        close();
        if (isHeld.current) openSoon();
      }}
      onContextMenu={(event) => isHeld.current && event.preventDefault()}
      onClickCapture={(event) => {
        // The finger that opened it, by being held, gives no order as it lifts.
        if (isHeld.current && over.value) event.stopPropagation();
        else close();
        isHeld.current = false;
      }}
      onFocusIn={({ target }) =>
        target instanceof Element && target.matches(':focus-visible') && open()
      }
      onFocusOut={({ relatedTarget }) => isHeld.current || isWithin(relatedTarget) || close()}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      {children(id)}
      <span
        id={id}
        class="tooltip"
        role="tooltip"
        hidden={!over.value}
        style={
          over.value
            ? { '--x': `${over.value.x + over.value.width / 2}px`, '--y': `${over.value.y}px` }
            : {}
        }
      >
        {help}
        {cited && (
          <button
            type="button"
            class="link"
            tabIndex={isRuleButton ? -1 : 0}
            onClick={() => openRule(cited.number)}
          >
            {nameOfRule(cited)}
          </button>
        )}
      </span>
    </span>
  );
}
