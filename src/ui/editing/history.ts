/** A value, with the steps that undo and redo lead to. */
export interface History<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  readonly future: readonly Value[];
  /** Steps in a row that share a run, such as the letters typed in one field, are undone as one. */
  readonly run: string | null;
}

const MOST_STEPS = 500;

export function begun<Value>(present: Value): History<Value> {
  return { past: [], present, future: [], run: null };
}

export function stepped<Value>(
  history: History<Value>,
  present: Value,
  run: string | null = null,
): History<Value> {
  const continues = run !== null && run === history.run;
  const past = continues ? history.past : [...history.past, history.present].slice(-MOST_STEPS);
  return { past, present, future: [], run };
}

export function undone<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  const last = past.at(-1);
  if (last === undefined) return history;
  return { past: past.slice(0, -1), present: last, future: [present, ...future], run: null };
}

export function redone<Value>(history: History<Value>): History<Value> {
  const [next, ...future] = history.future;
  if (next === undefined) return history;
  return { past: [...history.past, history.present], present: next, future, run: null };
}

/** Changes every step, for something that undo should not take back. */
export function throughout<Value>(
  { past, present, future, run }: History<Value>,
  change: (value: Value) => Value,
): History<Value> {
  return { past: past.map(change), present: change(present), future: future.map(change), run };
}
