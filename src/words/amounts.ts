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

/** Halves, thirds, quarters, tenths and any sum of them are whole sixtieths. */
const FINEST_PART = 60;

/** Such as "8 1/3", "1/10" or "12". */
export function withFraction(amount: number): string {
  if (amount < 0) return `-${withFraction(-amount)}`;
  const parts = Math.round(amount * FINEST_PART);
  const [whole, rest] = [Math.floor(parts / FINEST_PART), parts % FINEST_PART];
  if (rest === 0) return String(whole);
  let below = 2;
  while ((rest * below) % FINEST_PART !== 0) below++;
  const fraction = `${(rest * below) / FINEST_PART}/${below}`;
  return whole === 0 ? fraction : `${whole} ${fraction}`;
}
