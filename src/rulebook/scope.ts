import { upTo } from '../numbers/range.ts';

/** How much of a rule is played under a ruleset, in its battles or between them. */
export type Share = 'whole' | 'part';

/** Reads a list such as "H1-4 H8". */
function numbers(list: string): ReadonlySet<string> {
  return new Set(
    list.split(' ').flatMap((run) => {
      const [first = 0, last = first] = run.slice(1).split('-').map(Number);
      return upTo(first, last).map((number) => `${run[0]}${number}`);
    }),
  );
}

const EVERYWHERE = 'B1-22 A1 A3 A5 A7-9 H23 U14-16 A22-27 A30-33';

const SCOPES: Readonly<Record<string, Readonly<Record<Share, ReadonlySet<string>>>>> = {
  fused: {
    whole: numbers(`${EVERYWHERE} H1-4 H6-22 Q1-5 Q7-8 Q11 Q18-24 Q36 F1-12 A2 A4 A6 A19 A28`),
    part: numbers('H5 H24-25 Q6 Q25 A16'),
  },
  quality: {
    whole: numbers(`${EVERYWHERE} Q1-37 A10 A12-14 A17-20 A28`),
    part: numbers('H1-2 H4-5 H13-14 A4 A16'),
  },
  d20: {
    whole: numbers(`${EVERYWHERE} H1-22 H24-25 Q36 A2 A4 A6 A11 A28`),
    part: numbers('Q2-3 A16'),
  },
  '2d6': {
    whole: numbers(`${EVERYWHERE} H8 U1-32 A10-11 A15-17 A21 A29`),
    part: numbers('H1-2 H4-5 H13-14 Q2-3'),
  },
};

/** Null when the rule is not played under the ruleset at all. */
export function shareOf(number: string, ruleset: string): Share | null {
  return (['whole', 'part'] as const).find((share) => SCOPES[ruleset]?.[share].has(number)) ?? null;
}
