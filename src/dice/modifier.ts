/** A named amount, so that the screen and the log can list what went into a roll. */
export interface Modifier {
  readonly name: string;
  readonly amount: number;
}

/** Modifiers from amounts by name. Those that change nothing are left out. */
export function modifiers(amounts: Readonly<Record<string, number>>): Modifier[] {
  const list: Modifier[] = [];
  for (const name in amounts) {
    const amount = amounts[name];
    if (amount) list.push({ name, amount });
  }
  return list;
}

export function total(list: readonly Modifier[]): number {
  let sum = 0;
  for (const { amount } of list) sum += amount;
  return sum;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** Such as "skill +3, range −1". */
export function listModifiers(list: readonly Modifier[]): string {
  return list.map(({ name, amount }) => `${name} ${signed(amount)}`).join(', ');
}

/** A face and what was added to it, such as "4 +3 skill −1 range = 6". */
export function showSum(face: number, list: readonly Modifier[]): string {
  if (list.length === 0) return String(face);
  const terms = list.map(({ name, amount }) => `${signed(amount)} ${name}`).join(' ');
  return `${face} ${terms} = ${String(face + total(list)).replace('-', '−')}`;
}
