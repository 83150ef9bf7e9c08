import { RULES_ROUTE } from '../routes.ts';

/** What the reference is showing, as its address spells it. Empty is none, or all. */
export interface Address {
  readonly number: string;
  readonly q: string;
  readonly ruleset: string;
  readonly tag: string;
}

export function referenceLink({ number = '', ...filters }: Partial<Address>): string {
  const query = new URLSearchParams(
    Object.entries(filters).filter(([, value]) => value),
  ).toString();
  return `${RULES_ROUTE}${number && `/${number}`}${query && `?${query}`}`;
}
