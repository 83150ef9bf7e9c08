import type { JSX } from 'preact';
import type { Session } from '../battle/session.ts';

export function TipLine(_: { readonly session: Session }): JSX.Element | null {
  return null;
}
