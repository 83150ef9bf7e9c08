import type { Vector } from '../../grid/square.ts';
import { BOARD, reachable } from './focus.ts';
import { cheapest, effort } from './spatial.ts';

const SCROLL_PIXELS = 120;

/** A radio or a checkbox is often hidden, and its label is what the player sees. */
function faceOf(control: HTMLElement): HTMLElement {
  return (control.matches('[type=radio], [type=checkbox]') && control.closest('label')) || control;
}

export function boxOf(control: HTMLElement): DOMRect {
  return faceOf(control).getBoundingClientRect();
}

export function focusOn(control: HTMLElement): void {
  control.focus({ preventScroll: true });
  faceOf(control).scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Scrolls the innermost thing round an element that has room to go that way. */
export function scrollRound(element: Element | null, way: Vector): void {
  if (!element) return;
  const { scrollLeft, scrollTop } = element;
  const isRoot = element === document.scrollingElement;
  if (isRoot || /auto|scroll/.test(getComputedStyle(element).overflow))
    element.scrollBy(way.x * SCROLL_PIXELS, way.y * SCROLL_PIXELS);
  if (element.scrollLeft === scrollLeft && element.scrollTop === scrollTop)
    scrollRound(element.parentElement, way);
}

/** The nearest ancestor that hides some of what it holds. */
function scrollerOf({ parentElement: parent }: Element): Element | null {
  if (!parent) return null;
  const overflows =
    parent.scrollHeight > parent.clientHeight || parent.scrollWidth > parent.clientWidth;
  return overflows && /auto|scroll/.test(getComputedStyle(parent).overflow)
    ? parent
    : scrollerOf(parent);
}

function isScrolledAway(control: HTMLElement, from: HTMLElement): boolean {
  const scroller = scrollerOf(control);
  if (!scroller || scroller.contains(from)) return false;
  const [box, frame] = [boxOf(control), scroller.getBoundingClientRect()];
  return box.bottom < frame.top || box.top > frame.bottom;
}

/** Moves the focus to the nearest control that way. With none, it scrolls on to what is left to read. */
export function roam(
  from: HTMLElement,
  way: Vector,
  among: readonly HTMLElement[] = reachable(),
): void {
  const here = boxOf(from);
  const cost = (control: HTMLElement): number => effort(here, boxOf(control), way);
  const others = among.filter((each) => each !== from && !each.matches(BOARD));
  // A list is followed to its end before the focus leaves it for what lies under it.
  const list = way.y === 0 ? null : scrollerOf(from);
  const next =
    cheapest(
      others.filter((each) => list?.contains(each)),
      cost,
    ) ??
    cheapest(
      others.filter((each) => !isScrolledAway(each, from)),
      cost,
    );
  if (next) focusOn(next);
  else scrollRound(from, way);
}
