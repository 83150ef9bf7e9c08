/** Whether a control holds a value that the d-pad can step through. */
export function isAdjustable(control: Element): control is HTMLSelectElement | HTMLInputElement {
  return control.matches('select, input:is([type=range], [type=number])');
}

/** Steps a list, a slider or a number, and tells the page as a key would. */
export function adjust(field: HTMLSelectElement | HTMLInputElement, step: 1 | -1): void {
  if (field instanceof HTMLInputElement) field.stepUp(step);
  else {
    const options = [...field.options].filter((each) => each.selected || !each.disabled);
    const next = options[options.findIndex(({ selected }) => selected) + step];
    if (!next) return;
    next.selected = true;
  }
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}
