import type { Tip, Urgency } from '../../rulebook/citation.ts';
import { citation } from '../../rulebook/index.ts';
import { shareOf } from '../../rulebook/scope.ts';

interface RuleTip extends Tip {
  readonly number: string;
}

/**
 * By urgency, the most pressing first: how long a rule must go on mattering before its tip comes,
 * and how many tips a turn may already have had.
 */
const PATIENCE: Readonly<Record<Urgency, { readonly wait: number; readonly after: number }>> = {
  urgent: { wait: 500, after: 3 },
  basic: { wait: 1000, after: 1 },
  fine: { wait: 3000, after: 0 },
};

const URGENCIES = Object.keys(PATIENCE);

/** The milliseconds that a tip stays for when no other is waiting. */
const LONGEST_STAY = 20_000;

/** The unseen tips of some rules that hold under a ruleset, the most useful first. */
export function tipsFor(
  numbers: readonly string[],
  ruleset: string,
  seen: readonly string[],
): RuleTip[] {
  return [...new Set(numbers)]
    .filter((number) => !seen.includes(number) && shareOf(number, ruleset) === 'whole')
    .flatMap((number) => {
      const tip = citation(number)?.tip;
      return tip ? [{ ...tip, number }] : [];
    })
    .sort((a, b) => URGENCIES.indexOf(a.urgency) - URGENCIES.indexOf(b.urgency));
}

/** The tip that is shown or, before that, being waited for. */
interface Pace {
  readonly tip: RuleTip | null;
  readonly isShown: boolean;
  /** The milliseconds for which it has been shown, or waited for. */
  readonly age: number;
  readonly shownThisTurn: number;
}

export const AT_REST: Pace = { tip: null, isShown: false, age: 0, shownThisTurn: 0 };

/** Whether a tip has been up for as long as a slow reader needs. */
export function isRead({ tip, isShown, age }: Pace): boolean {
  return isShown && tip !== null && age >= 2000 + 60 * tip.line.length;
}

export function dismissed({ shownThisTurn }: Pace): Pace {
  return { ...AT_REST, shownThisTurn };
}

/** The pace some milliseconds later, given the tips that are due. */
export function advanced(pace: Pace, due: readonly RuleTip[], milliseconds: number): Pace {
  const { tip, isShown, shownThisTurn } = pace;
  const age = pace.age + milliseconds;
  const allowed = due.filter(({ urgency }) => shownThisTurn <= PATIENCE[urgency].after);
  if (isShown) {
    const makesWay = isRead(pace) && allowed.some(({ number }) => number !== tip?.number);
    return makesWay || age > LONGEST_STAY ? dismissed(pace) : { ...pace, age };
  }
  const [best = null] = allowed;
  if (!best || best.number !== tip?.number) return { ...dismissed(pace), tip: best };
  if (age < PATIENCE[best.urgency].wait) return { ...pace, age };
  return { tip, isShown: true, age: 0, shownThisTurn: shownThisTurn + 1 };
}
