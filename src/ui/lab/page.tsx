import type { JSX } from 'preact';
import type { Place } from '../routes.ts';

export function LabPage({ place }: { readonly place: Place }): JSX.Element {
  return <main>{place.id}</main>;
}
