export type Fact = string | number | boolean | null | undefined;

interface Memory<Answer> {
  (facts: readonly Fact[], work: () => Answer): Answer;
  clear(): void;
}

interface Entry<Answer> {
  readonly facts: readonly Fact[];
  readonly answer: Answer;
  readonly next: Entry<Answer> | undefined;
}

const LIMIT = 20_000;

function partOf(fact: Fact): number {
  if (typeof fact === 'number') return (fact * 64) | 0;
  if (typeof fact === 'string') return fact.length + 31 * fact.charCodeAt(0);
  return fact ? 1 : 0;
}

/** Cheap and rough: facts that collide are told apart afterwards. */
function hashOf(facts: readonly Fact[]): number {
  let hash = 0;
  for (const fact of facts) hash = (Math.imul(hash, 1021) + partOf(fact)) | 0;
  return hash >> 1;
}

function areSame(some: readonly Fact[], others: readonly Fact[]): boolean {
  if (some.length !== others.length) return false;
  for (let place = 0; place < some.length; place++) if (some[place] !== others[place]) return false;
  return true;
}

/**
 * A bounded store of answers by the facts that decide them. One AI decision weighs thousands of
 * shots, few of which differ, and joining the facts into a key would cost more than the rest.
 * The facts must cover all that `work` reads, or one question gets another's answer.
 */
export function rememberingByFacts<Answer>(limit = LIMIT): Memory<Answer> {
  const entries = new Map<number, Entry<Answer>>();
  let size = 0;
  function recall(facts: readonly Fact[], work: () => Answer): Answer {
    const hash = hashOf(facts);
    for (let entry = entries.get(hash); entry; entry = entry.next) {
      if (areSame(entry.facts, facts)) return entry.answer;
    }
    const answer = work();
    if (size >= limit) recall.clear();
    size++;
    entries.set(hash, { facts, answer, next: entries.get(hash) });
    return answer;
  }
  recall.clear = (): void => {
    entries.clear();
    size = 0;
  };
  return recall;
}
