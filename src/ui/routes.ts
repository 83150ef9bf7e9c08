export const EDITOR_ROUTE = '#/editor';
export const SANDBOX_ROUTE = '#/sandbox';
export const LESSONS_ROUTE = '#/lessons';
export const SQUADS_ROUTE = '#/squads';
export const CAMPAIGN_ROUTE = '#/campaign';
export const LAB_ROUTE = '#/lab';
export const RULES_ROUTE = '#/rules';
export const REPLAY_ROUTE = '#/replay';
export const SHARED_ROUTE = '#/play/';

export interface Place {
  /** What follows the route's own name, such as a rule's id. Empty for the route itself. */
  readonly id: string;
  readonly query: URLSearchParams;
}

/** Where in a route an address's fragment points, or null when it points elsewhere. */
export function placeIn(route: string, hash: string): Place | null {
  const [, name = '', id = '', query = ''] =
    /^(#\/[^/?]*)\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return name.toLowerCase() === route ? { id, query: new URLSearchParams(query) } : null;
}
