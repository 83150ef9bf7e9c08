import { type Bound, keyOf } from '../bindings.ts';
import { labelOf } from '../chords.ts';
import type { Device } from '../device.ts';
import { ACTION_CONTROLS } from '../table/actions.ts';
import type { Scope } from '../table/control.ts';
import { GESTURES } from '../table/gestures.ts';
import { CONTROLS, type ControlId, controlsOn } from '../table/index.ts';

export interface HelpLine {
  readonly does: string;
  readonly inputs: readonly string[];
  /** Whether its inputs are keys or buttons, and not words. */
  readonly isPressed: boolean;
  readonly isAction: boolean;
}

function inputOf(id: ControlId, device: Device, bound: Bound): string | undefined {
  const key = keyOf(id, bound);
  if (device === 'keyboard') return key && labelOf(key);
  return device === 'pad' ? CONTROLS[id].pad : undefined;
}

/** How a screen is worked with one device. */
export function helpLines(scope: Scope, device: Device, bound: Bound): HelpLine[] {
  const usable = controlsOn(scope).flatMap((id) => {
    const input = inputOf(id, device, bound);
    return input ? { ...CONTROLS[id], id, input } : [];
  });
  const pressed = usable.flatMap((control): HelpLine | never[] => {
    const { id, name, family } = control;
    const fellows = family ? usable.filter((other) => other.family === family) : [control];
    if (fellows[0] !== control) return [];
    return {
      does: family && fellows.length > 1 ? family : name,
      inputs: fellows.map(({ input }) => input),
      isPressed: true,
      isAction: device === 'keyboard' && id in ACTION_CONTROLS,
    };
  });
  const gestures = GESTURES.flatMap(({ name, on, [device]: how }): HelpLine | never[] =>
    how && on.includes(scope)
      ? { does: name, inputs: [how], isPressed: false, isAction: false }
      : [],
  );
  return [...pressed, ...gestures];
}
