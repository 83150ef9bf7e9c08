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
