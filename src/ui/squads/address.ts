import { packSquad } from '../../squad/file.ts';
import type { Squad } from '../../squad/squad.ts';
import { SQUADS_ROUTE } from '../routes.ts';

export const OPEN_KEY = 'open';

/** The address of a squad that is stored in this browser, so that a reload comes back to it. */
export function builderLink(id: string): string {
  return `${SQUADS_ROUTE}?${new URLSearchParams({ [OPEN_KEY]: id })}`;
}

/** An address that holds the squad itself. */
export function shareLink(squad: Squad): string {
  return `${SQUADS_ROUTE}/${packSquad(squad)}`;
}
