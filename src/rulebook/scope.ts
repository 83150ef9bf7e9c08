/** How much of a rule a ruleset's battles play. */
export type Share = 'whole' | 'part';

/** Reads a list such as "H1-4 H8". */
function numbers(list: string): ReadonlySet<string> {
  return new Set(
    list.split(' ').flatMap((run) => {
      const [first = 0, last = first] = run.slice(1).split('-').map(Number);
      return Array.from({ length: last - first + 1 }, (_, place) => `${run[0]}${first + place}`);
    }),
  );
}

const EVERYWHERE = 'B1-22 A1 A3 A5 A7-9 A22 A30-33';

const SCOPES: Readonly<Record<string, Readonly<Record<Share, ReadonlySet<string>>>>> = {
  fused: {
    whole: numbers(`${EVERYWHERE} H1-4 H6-22 Q1-5 Q7-8 Q11 Q18-24 F1-12 A2 A4 A6 A19`),
    part: numbers('H5 H24-25 Q6 Q25 Q36 A16'),
  },
  quality: {
    whole: numbers(`${EVERYWHERE} Q1-35 Q37 A10 A12-14 A17-20`),
    part: numbers('H1-2 H4-5 H13-14 Q36 A4 A16'),
  },
  d20: {
    whole: numbers(`${EVERYWHERE} H1-22 H24-25 A2 A4 A6 A11`),
    part: numbers('Q2-3 A16'),
  },
  '2d6': {
    whole: numbers(`${EVERYWHERE} H8 U1-13 U17 U21-32 A10-11 A15-17 A21`),
    part: numbers('H1-2 H4-5 H13-14 Q2-3 U14'),
  },
};

/** Null when the ruleset's battles do not play the rule at all. */
export function shareOf(number: string, ruleset: string): Share | null {
  return (['whole', 'part'] as const).find((share) => SCOPES[ruleset]?.[share].has(number)) ?? null;
}

/** Whether any battle plays it. What follows a battle is only written down. */
export function isPlayed(number: string): boolean {
  return Object.keys(SCOPES).some((ruleset) => shareOf(number, ruleset));
}
