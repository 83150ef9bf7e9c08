/** Keeps an answer for each object, which must never change, for as long as that object lives. */
export function perObject<Key extends object, Answer extends NonNullable<unknown>>(
  work: (key: Key) => Answer,
): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined) return known;
    const answer = work(key);
    answers.set(key, answer);
    return answer;
  };
}
