/** Such as "1 die" or "3 dice". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** As `counted`, but "no wounds" for none. */
export function countedOrNo(count: number, one: string): string {
  return count === 0 ? `no ${one}s` : counted(count, one);
}

const SMALL_NUMBERS = [
  'no',
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
];

/** Such as "four". From ten up it is in figures. */
export function inWords(count: number): string {
  return SMALL_NUMBERS[count] ?? String(count);
}

/** Such as "12,500". */
export function inThousands(amount: number): string {
  return amount.toLocaleString('en-GB');
}

/** Such as "$12,500". */
export function dollars(amount: number): string {
  return `$${inThousands(amount)}`;
}

const PLAIN_DENOMINATORS = [2, 3, 4, 5, 10];

/** Such as "8 1/3", "1/10" or "12", and to two places where no plain fraction serves. */
export function withFraction(amount: number): string {
  if (amount < 0) return `-${withFraction(-amount)}`;
  const rounded = amount.toFixed(2);
  const [whole, rest] = [Math.floor(Number(rounded)), Number(rounded) % 1];
  const above = (below: number): number => Math.round(rest * below);
  const below = PLAIN_DENOMINATORS.find((each) => Math.abs(above(each) / each - rest) < 0.005);
  if (rest === 0) return String(whole);
  if (below === undefined) return rounded;
  return `${whole === 0 ? '' : `${whole} `}${above(below)}/${below}`;
}
