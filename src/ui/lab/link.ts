import { LAB_ROUTE } from '../routes.ts';

/** The address of a rule's page in the lab. */
export function labLink(id: string, inputs: Readonly<Record<string, unknown>> = {}): string {
  const pairs = Object.entries(inputs).map(([name, value]) => [name, String(value)]);
  // A comma needs no escape, and lists of faces are read by people.
  const query = new URLSearchParams(pairs).toString().replaceAll('%2C', ',');
  return `${LAB_ROUTE}/${id}${query && `?${query}`}`;
}
