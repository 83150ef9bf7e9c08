import { LAB_ROUTE } from '../routes.ts';

/** The address of a rule's page in the lab. */
export function labLink(id: string, inputs: Readonly<Record<string, unknown>> = {}): string {
  const query = new URLSearchParams(
    Object.entries(inputs).map(([name, value]) => [name, String(value)]),
  ).toString();
  return `${LAB_ROUTE}/${id}${query && `?${query}`}`;
}
