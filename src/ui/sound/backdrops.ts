import type { Backdrop, Sample, Signal } from '../../audio/samples.ts';
import type { Screen } from '../navigation.ts';

function ready(...signals: readonly Signal[]): Sample[] {
  return ['click' as const, 'refuse' as const, ...signals].map(
    (name) => `headset/${name}` as const,
  );
}

const MENUS: Backdrop = { music: 'title', ambience: null, samples: ready() };

const WORKSHOP: Backdrop = { ...MENUS, samples: ready('place', 'undo', 'buy', 'sell') };

const SHIP: Backdrop = {
  music: 'ship',
  ambience: 'ship',
  samples: ready('dice', 'success', 'failure', 'buy', 'sell', 'level', 'depart', 'memorial'),
};

/** Null where a board is on its way, and brings its own. Until then, what is playing plays on. */
export function backdropOf(screen: Screen): Backdrop | null {
  switch (screen.name) {
    case 'loading':
    case 'battle':
    case 'replay':
      return null;
    case 'lessons':
      return screen.place.id ? null : MENUS;
    case 'campaign':
      return screen.place.id ? SHIP : MENUS;
    case 'editor':
    case 'sandbox':
    case 'squads':
      return WORKSHOP;
    default:
      return MENUS;
  }
}
