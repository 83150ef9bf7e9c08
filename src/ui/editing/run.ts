let run: string | null = null;

/** Edits made in a row under one name are one step of undo. */
export function inRun(name: string, act: () => void): void {
  run = name;
  act();
  run = null;
}

/** The name of the run that an edit made now belongs to. */
export function currentRun(): string | null {
  return run;
}
