import { distance } from '../../grid/square.ts';
import { isSteered } from './device.ts';
import { BOARD, focusedControl, reachable, topDialog } from './focus.ts';
import { boxOf } from './roaming.ts';
import { cheapest } from './spatial.ts';

/** Screens whose keys go to a board, which no button may take from it unasked. */
const PLAYED = 'main:is(.battle, .sandbox, .editor)';
/** Where the focus lands on arriving, the likeliest first. */
const LANDINGS = [
  '[data-landing]',
  '.foremost',
  '.primary',
  '[aria-current=page]',
  'main :is(a, button)',
  '*',
];

interface Place {
  readonly control: HTMLElement;
  readonly box: DOMRect;
  /** The dialog or the screen that it was in, and what that was headed. */
  readonly surface: Element | null;
  readonly heading: string | undefined;
}

let last: Place | null = null;
const openers = new WeakMap<Element, EventTarget | null>();
const offered = new WeakSet<Element>();

function headingOf(surface: Element | null): string | undefined {
  return surface?.querySelector('h1, h2')?.textContent;
}

function remember({ target, relatedTarget }: FocusEvent): void {
  if (!(target instanceof HTMLElement)) return;
  const surface = target.closest('dialog, main');
  if (surface && !openers.has(surface)) openers.set(surface, relatedTarget);
  if (isSteered.value)
    last = { control: target, box: boxOf(target), surface, heading: headingOf(surface) };
}

/** The control to start from, on a screen or in a dialog. */
export function landing(controls: readonly HTMLElement[] = reachable()): HTMLElement | undefined {
  return LANDINGS.flatMap((kind) => controls.find((each) => each.matches(kind)) ?? [])[0];
}

/** What stands in for a control that has gone: its like on the next page, or else its neighbour. */
function successor(
  { control, box, surface, heading }: Place,
  controls: HTMLElement[],
): HTMLElement | undefined {
  const isTwin = (each: HTMLElement): boolean =>
    each.matches('nav *') && each.textContent === control.textContent;
  const twin = control.matches('nav *') && controls.find(isTwin);
  if (twin) return twin;
  const now = topDialog() ?? document.querySelector('main');
  const isSamePage = now === surface && headingOf(now) === heading;
  return isSamePage ? cheapest(controls, (each) => distance(boxOf(each), box)) : undefined;
}

/** On a board, only what asks for the focus gets it, and only once. */
function boardLanding(): HTMLElement | null {
  const asking = document.querySelector<HTMLElement>('[data-landing]');
  if (!asking || offered.has(asking)) return document.querySelector<HTMLElement>(BOARD);
  offered.add(asking);
  return asking;
}

function mend(): void {
  if (!isSteered.value || focusedControl()) return;
  const dialog = topDialog();
  if (dialog && dialog === document.activeElement) return;
  const closed = last?.surface?.matches('dialog:not(:modal)') ? last.surface : null;
  const opener = closed && openers.get(closed);
  if (closed) last = null;
  if (opener instanceof HTMLElement && reachable().includes(opener)) opener.focus();
  else if (!dialog && document.querySelector(PLAYED))
    boardLanding()?.focus({ preventScroll: true });
  else {
    const controls = reachable();
    ((last && successor(last, controls)) ?? landing(controls))?.focus({ preventScroll: true });
  }
}

const changes = new MutationObserver(mend);

/** Keeps the focus somewhere useful for a player with no pointer, as screens and dialogs come and go. */
export function keepFocus(): void {
  addEventListener('focusin', remember);
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  mend();
}
