const LIMIT = 20_000;

type Memory<Answer, Key> = (key: Key, work: () => Answer) => Answer;

/** A store of answers by key, which starts afresh when it is full. */
export function remembering<Answer, Key extends string | number = string>(
  limit = LIMIT,
): Memory<Answer, Key> {
  const answers = new Map<Key, Answer>();
  return (key, work) => {
    const known = answers.get(key);
    if (known !== undefined) return known;
    const answer = work();
    if (answers.size >= limit) answers.clear();
    answers.set(key, answer);
    return answer;
  };
}
