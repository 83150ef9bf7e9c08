import { useEffect } from 'preact/hooks';
import type { Screen } from '../navigation.ts';
import { LAB_ROUTE, placeIn } from '../routes.ts';
import { announce } from './voice.tsx';

const GAME = 'Third Law';

const NAMES: Readonly<Record<Screen['name'], string | null>> = {
  loading: null,
  title: null,
  saves: 'Saves and replays',
  hangar: 'Hangar',
  editor: 'Editor',
  squads: 'Squads',
  setup: 'Set up a skirmish',
  briefing: 'Briefing',
  sandbox: 'Sandbox',
  lessons: 'Lessons',
  campaign: 'Campaign',
  battle: 'Battle',
  replay: 'Replay',
};

function nameOf({ name }: Screen, page: string | null): string | null {
  if (page === null) return NAMES[name];
  return placeIn(LAB_ROUTE, page) ? 'Lab' : 'Reference';
}

/** Names the tab after the screen, or the page over it. With no page load, it is said too. */
export function useScreenTitle(screen: Screen, page: string | null): void {
  const name = nameOf(screen, page);
  useEffect(() => {
    const title = name ? `${name} · ${GAME}` : GAME;
    if (title !== document.title) announce(`${name ?? 'Title screen'}.`);
    document.title = title;
  }, [name]);
}
