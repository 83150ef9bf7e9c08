import { isSteered } from './device.ts';
import './titles.css';

/** How long a finger is held on a control before it is explained, and not pressed. */
const HOLD_MILLISECONDS = 450;
const PRESSABLE = ':is(a, button, label, select, summary):not(:disabled)';

const bubble = Object.assign(document.createElement('p'), {
  className: 'panel title-bubble',
  popover: 'manual',
  // A screen reader has the title itself.
  ariaHidden: 'true',
});
let timer: ReturnType<typeof setTimeout> | undefined;
let wasHeld = false;

/** The nearest element with a `title`, or an SVG shape's `<title>`, and its words. */
function titled(target: EventTarget | null): { host: Element; text: string } | null {
  const host = target instanceof Element ? target.closest('[title], svg *:has(> title)') : null;
  const text = host?.getAttribute('title') ?? host?.querySelector('title')?.textContent;
  return host && text && text !== host.textContent.trim() ? { host, text } : null;
}

function hide(): void {
  clearTimeout(timer);
  bubble.remove();
}

function show({ host, text }: { host: Element; text: string }): void {
  const { x, y, width, bottom } = host.getBoundingClientRect();
  bubble.textContent = text;
  document.body.append(bubble);
  bubble.showPopover();
  const { offsetWidth, offsetHeight } = bubble;
  const left = Math.max(0, Math.min(x + (width - offsetWidth) / 2, innerWidth - offsetWidth));
  bubble.style.translate = `${left}px ${y > offsetHeight + 8 ? y - offsetHeight - 8 : bottom + 8}px`;
}

function onPress({ target, pointerType }: PointerEvent): void {
  hide();
  wasHeld = false;
  const found = pointerType === 'mouse' ? null : titled(target);
  if (!found) return;
  timer = setTimeout(
    () => {
      wasHeld = true;
      show(found);
    },
    found.host.closest(PRESSABLE) ? HOLD_MILLISECONDS : 0,
  );
}

function onLift({ target }: PointerEvent): void {
  if (target instanceof Element && target.closest(PRESSABLE)) clearTimeout(timer);
}

/** The finger that was held for an explanation presses nothing as it lifts. */
function swallow(event: MouseEvent): void {
  // A screen reader or a script clicks with no finger, perhaps long after the last one lifted.
  const isFingerless = event.type === 'click' && event.detail === 0;
  if (!wasHeld || isSteered.value || isFingerless) return;
  event.preventDefault();
  event.stopPropagation();
}

function onFocus({ target }: FocusEvent): void {
  if (!isSteered.value) return;
  hide();
  timer = setTimeout(() => {
    const found = target === document.activeElement && titled(target);
    if (found) show(found);
  }, HOLD_MILLISECONDS);
}

function onBlur(): void {
  if (isSteered.value) hide();
}

/** Shows what a mouse would see by resting on something, to a finger and to the focus. */
export function showTitles(): void {
  const early = { capture: true };
  addEventListener('pointerdown', onPress, early);
  addEventListener('pointerup', onLift, early);
  addEventListener('click', swallow, early);
  addEventListener('contextmenu', swallow, early);
  addEventListener('focusin', onFocus);
  addEventListener('focusout', onBlur);
  for (const type of ['pointercancel', 'keydown', 'popstate']) addEventListener(type, hide, early);
}
