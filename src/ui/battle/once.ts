import type { Action, Situation } from '../../battle/action.ts';
import { remembering } from '../../memo/by-key.ts';
import { perObject } from '../../memo/per-object.ts';

/** Makes a store of answers by key, which forgets those of a situation along with it. */
export function oncePerKey<Answer>(): (
  situation: Situation,
  key: string,
  work: () => Answer,
) => Answer {
  const memoryOf = perObject((_: Situation) => remembering<Answer>());
  return (situation, key, work) => memoryOf(situation)(key, work);
}

/** Works out an answer about an action once in a situation, however often the screen is redrawn. */
export function oncePerAction<Answer>(
  work: (action: Action, situation: Situation) => Answer,
): (action: Action, situation: Situation) => Answer {
  const once = oncePerKey<Answer>();
  return (action, situation) => once(situation, action.id, () => work(action, situation));
}
