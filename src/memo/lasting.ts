interface Store {
  clear(): void;
}

const stores: Store[] = [];

/** Marks a store that lives as long as its module, so that `forgetAnswers` empties it. */
export function lasting<Kept extends Store>(store: Kept): Kept {
  stores.push(store);
  return store;
}

/** One battle's answers are of little use to the next, and would fill tens of megabytes. */
export function forgetAnswers(): void {
  for (const store of stores) store.clear();
}
