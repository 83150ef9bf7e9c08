import type { Faces } from './generator.ts';

/** One of some items, each as likely as another. */
export function anyOf<Item>(items: readonly Item[], faces: Faces): Item {
  const item = items.length > 0 ? items[faces(items.length) - 1] : undefined;
  if (item === undefined) throw new Error('There is nothing to choose from');
  return item;
}
