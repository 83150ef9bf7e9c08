import { LESSONS_ROUTE } from '../routes.ts';

/** The address of a lesson, with so many of its steps done. */
export function lessonLink(id: string, stepsDone = 0): string {
  return `${LESSONS_ROUTE}/${id}${stepsDone > 0 ? `?step=${stepsDone + 1}` : ''}`;
}

/** How many of a lesson's steps an address skips. One that names no step of it skips none. */
export function stepsDoneIn(query: URLSearchParams, steps: number): number {
  const step = Number(query.get('step'));
  return Number.isInteger(step) && step >= 1 && step <= steps ? step - 1 : 0;
}
