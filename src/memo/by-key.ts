const LIMIT = 20_000;

interface Memory<Answer, Key> {
  (key: Key, work: () => Answer): Answer;
  clear(): void;
}

/** A store of answers by key, which starts afresh when it is full. */
export function remembering<Answer, Key extends string | number = string>(
  limit = LIMIT,
): Memory<Answer, Key> {
  const answers = new Map<Key, Answer>();
  function recall(key: Key, work: () => Answer): Answer {
    const known = answers.get(key);
    if (known !== undefined) return known;
    const answer = work();
    if (answers.size >= limit) answers.clear();
    answers.set(key, answer);
    return answer;
  }
  recall.clear = (): void => answers.clear();
  return recall;
}
