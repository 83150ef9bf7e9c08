const LIMIT = 20_000;

export type Memory<Answer> = (key: string, work: () => Answer) => Answer;

/** A bounded store of answers by key. One AI decision weighs thousands of shots, and few differ. */
export function remembering<Answer>(): Memory<Answer> {
  const answers = new Map<string, Answer>();
  return (key, work) => {
    const known = answers.get(key);
    if (known !== undefined) return known;
    if (answers.size >= LIMIT) answers.clear();
    const answer = work();
    answers.set(key, answer);
    return answer;
  };
}
