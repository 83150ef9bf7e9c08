import { labelOf } from './chords.ts';
import { SCOPES, type Scope } from './table/control.ts';
import { CONTROL_IDS, CONTROLS, type ControlId, controlsOn } from './table/index.ts';

/** The keys that the player has bound, by control. */
export type Bound = Readonly<Record<string, string>>;

interface Rebinding {
  /** Null when it is refused. */
  readonly bound: Bound | null;
  readonly says: string;
}

const BROWSERS_OWN = /^(Ctrl\+|(Shift\+)?(Tab|F5|F11|F12)$)/;

export function keyOf(id: ControlId, bound: Bound): string | undefined {
  const { key, isFixed } = CONTROLS[id];
  return isFixed ? key : bound[id] || key;
}

/** The control that a key press means on a screen. */
export function controlFor(
  chords: readonly string[],
  scope: Scope,
  bound: Bound,
): ControlId | undefined {
  const ids = controlsOn(scope);
  return chords.flatMap(
    (chord) =>
      ids.find((id) => keyOf(id, bound) === chord) ??
      ids.find((id) => CONTROLS[id].also?.includes(chord)) ??
      [],
  )[0];
}

function sharedScope(one: ControlId, other: ControlId): Scope | undefined {
  return CONTROLS[one].on.find((scope) => CONTROLS[other].on.includes(scope));
}

/** The other controls that have the same key on some screen. */
export function rivalsOf(id: ControlId, bound: Bound): ControlId[] {
  const key = keyOf(id, bound);
  return CONTROL_IDS.filter(
    (other) => key && other !== id && keyOf(other, bound) === key && sharedScope(id, other),
  );
}

function named(id: ControlId, beside: ControlId): string {
  return `“${CONTROLS[id].name}” (${SCOPES[sharedScope(id, beside) ?? 'menu'].toLowerCase()})`;
}

/** Binds a key. Whatever had it on the same screen takes the old key in exchange, if it can. */
export function rebind(id: ControlId, chord: string, bound: Bound): Rebinding {
  const label = labelOf(chord);
  const refuse = (why: string): Rebinding => ({ bound: null, says: `${why} Choose another key.` });
  if (BROWSERS_OWN.test(chord)) return refuse(`${label} belongs to the browser.`);
  const old = keyOf(id, bound) ?? '';
  const rivals = rivalsOf(id, { ...bound, [id]: chord });
  const swapped: Bound = {
    ...bound,
    ...Object.fromEntries(rivals.map((rival) => [rival, old])),
    [id]: chord,
  };
  for (const rival of rivals) {
    const taken = `${label} is ${named(rival, id)}`;
    if (CONTROLS[rival].isFixed) return refuse(`${taken}, which cannot be changed.`);
    const [third] = rivalsOf(rival, swapped);
    if (third)
      return refuse(`${taken}, which cannot take ${labelOf(old)} from ${named(third, rival)}.`);
  }
  const changed = CONTROL_IDS.filter((each) => keyOf(each, swapped) !== CONTROLS[each].key);
  const swaps = rivals.map((rival) => ` ${named(rival, id)} had it, and is now ${labelOf(old)}.`);
  return {
    bound: Object.fromEntries(changed.map((each) => [each, swapped[each] ?? ''])),
    says: `“${CONTROLS[id].name}” is now ${label}.${swaps.join('')}`,
  };
}
