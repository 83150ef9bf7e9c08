const CONTROL = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';

export const BOARD = '[role=application]';

export function topDialog(): HTMLDialogElement | undefined {
  const open = [...document.querySelectorAll<HTMLDialogElement>('dialog:modal')];
  return open.findLast((dialog) => dialog.contains(document.activeElement)) ?? open.at(-1);
}

/** The control that has the focus, unless that is the board or nothing. */
export function focusedControl(): HTMLElement | null {
  const { activeElement } = document;
  const isControl =
    activeElement?.matches(CONTROL) && !activeElement.matches(`${BOARD}, :disabled`);
  return isControl && activeElement instanceof HTMLElement ? activeElement : null;
}

/** Everything that can take the focus now: what is in the top dialog, or else on the page. */
export function reachable(): HTMLElement[] {
  return [...(topDialog() ?? document).querySelectorAll<HTMLElement>(CONTROL)].filter(
    (each) =>
      !each.matches(':disabled, [inert] *, [role=tooltip] *') &&
      each.checkVisibility({ visibilityProperty: true }),
  );
}

/** Hands the keys back to the board, unless it is covered. */
export function leavePanels(): void {
  if (document.querySelector('.cover')) return;
  focusedControl()?.blur();
  document.querySelector<HTMLElement>(BOARD)?.focus({ preventScroll: true });
}
