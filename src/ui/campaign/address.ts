import { CAMPAIGN_ROUTE } from '../routes.ts';

/** The part that a new campaign opens on. */
export const PROLOGUE = 'prologue';

/** The address of the slots, or of a campaign and a part of its ship. */
export function campaignLink(id = '', part = ''): string {
  return `${CAMPAIGN_ROUTE}${id && `/${id}`}${part && `?part=${part}`}`;
}
