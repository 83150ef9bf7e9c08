/** The item that scores highest. Of equals, the first. */
export function bestOf<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const own = score(item);
    if (own > highest) [best, highest] = [item, own];
  }
  return best;
}

/** The few items that score highest, best first. */
export function leading<Item>(
  items: readonly Item[],
  count: number,
  merit: (item: Item) => number,
): Item[] {
  return items
    .map((item) => ({ item, own: merit(item) }))
    .sort((a, b) => b.own - a.own)
    .slice(0, count)
    .map(({ item }) => item);
}
