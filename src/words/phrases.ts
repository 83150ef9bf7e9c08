const LIST = new Intl.ListFormat('en-GB');

/** Such as "Ward, Chen and Iyer". */
export function listed(items: readonly (string | number)[]): string {
  return LIST.format(items.map(String));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `heavy-armour` gives "Heavy armour". */
export function idAsLabel(id: string): string {
  return capitalised(id).replaceAll('-', ' ');
}

/** Splits after each comma, and ties a clause's closing figure to its word, as in "mean 3.2". */
export function clausesOf(text: string): string[] {
  return text.split(/(?<=,) /).map((clause) => clause.replace(/ (?=\d\S*$)/, '\u00a0'));
}
