import type { Page } from '@playwright/test';

/** What sticks out sideways: the page, a dialog, or a control that no scrolling brings back. */
export function overflowing(page: Page) {
  return page.evaluate(() => {
    const root = document.documentElement;
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    const isInScroller = ({ parentElement: parent }: Element): boolean =>
      parent !== null &&
      (/auto|scroll/.test(getComputedStyle(parent).overflowX) || isInScroller(parent));
    const wide = [root, dialog].filter((each) => each && each.scrollWidth > each.clientWidth + 1);
    const lost = [...(dialog ?? root).querySelectorAll('button, a, input, select, .panel')].filter(
      (each) => {
        const { left, right } = each.getBoundingClientRect();
        return (left < -1 || right > root.clientWidth + 1) && !isInScroller(each);
      },
    );
    return [...wide, ...lost].map((each) => each.outerHTML.slice(0, 120));
  });
}

/** The controls under 44 px. A link within a sentence is exempt, as in WCAG's rule on targets. */
export function tooSmallForAFinger(page: Page) {
  return page.evaluate(() => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    return [...scope.querySelectorAll('button, a[href], input, select, textarea, summary')].flatMap(
      (control) => {
        const style = getComputedStyle(control);
        const isInSentence =
          style.display === 'inline' && control.parentElement.textContent !== control.textContent;
        if (isInSentence || !control.checkVisibility({ visibilityProperty: true })) return [];
        const { width, height } = (
          control.matches(':is([type=radio], [type=checkbox])')
            ? (control.labels[0] ?? control)
            : control
        ).getBoundingClientRect();
        // A small tag takes presses on an unseen margin.
        const margin = getComputedStyle(control, '::after');
        const reach = (own: number, around: string) => Math.max(own, parseFloat(around) || 0);
        const least = Math.min(reach(width, margin.width), reach(height, margin.height));
        return least < 43.5 ? [`${Math.round(least)} px: ${control.outerHTML.slice(0, 120)}`] : [];
      },
    );
  });
}

/** Labels whose capitals would turn a unit into another: m is a metre, and M is not. */
export function unitsInCapitals(page: Page) {
  // biome-ignore lint/performance/useDomNodeTextContent: the capitals are only in the rendered text
  return page.evaluate(() => document.body.innerText.match(/.*\d (M|KM|KG)\b.*/g) ?? []);
}
