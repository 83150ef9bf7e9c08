import * as z from 'zod/mini';

const STORAGE_KEY = 'third-law.lessons';
const VERSION = 1;

const schema = z.object({ completed: z.array(z.string()) });

/** Those finished on this visit, for a browser that stores nothing. */
const thisVisit = new Set<string>();

function stored(): string[] {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '')).completed;
  } catch {
    // Storage is blocked, empty, or holds something else.
    return [];
  }
}

/** The ids of the lessons that the player has finished, in this tab or another. */
export function completedLessons(): ReadonlySet<string> {
  return new Set([...stored(), ...thisVisit]);
}

export function completeLesson(id: string): void {
  thisVisit.add(id);
  try {
    const completed = [...completedLessons()];
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: VERSION, completed }));
  } catch {
    // Where storage is blocked, it still counts for this visit.
  }
}
