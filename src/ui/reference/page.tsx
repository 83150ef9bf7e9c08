import type { JSX } from 'preact';
import type { Place } from '../routes.ts';

export function ReferencePage({ place }: { readonly place: Place }): JSX.Element {
  return <main>{place.id}</main>;
}
