import type { FunctionComponent } from 'preact';
import { isDead, isHurt } from '../../../campaign/health/health.ts';
import { canAdvance, openTasks } from '../../../campaign/openings.ts';
import type { Campaign, Stage } from '../../../campaign/state.ts';
import type { IconName } from '../../parts/icon.tsx';
import { Crew } from '../crew/crew.tsx';
import { Debrief } from '../debrief/debrief.tsx';
import { Contracts } from '../port/contracts.tsx';
import { Dockside } from '../port/dockside.tsx';
import { Ward } from '../sickbay/ward.tsx';
import { Station } from '../station/station.tsx';
import { Ending } from '../story/ending.tsx';
import { Journal } from '../story/journal.tsx';
import { Memorial } from '../story/memorial.tsx';
import { Tasks } from '../tasks/tasks.tsx';
import type { Desk } from './desk.ts';

/** A part of the ship, with a tab of its own. */
interface Part {
  readonly id: string;
  readonly name: string;
  readonly icon: IconName;
  readonly Screen: FunctionComponent<Desk>;
  /** What there is to attend to, in a word or two. */
  flag?(campaign: Campaign): string | null;
}

function flagged(count: number, what: string): string | null {
  return count > 0 ? `${count} ${what}` : null;
}

const AT_WORK: readonly Part[] = [
  {
    id: 'tasks',
    name: 'Tasks',
    icon: 'spanner',
    Screen: Tasks,
    flag: (campaign) => flagged(openTasks(campaign).length, 'open'),
  },
  {
    id: 'crew',
    name: 'Crew',
    icon: 'person',
    Screen: Crew,
    flag: (campaign) =>
      flagged(campaign.crew.filter((hand) => canAdvance(campaign, hand)).length, 'to train'),
  },
  {
    id: 'sickbay',
    name: 'Sickbay',
    icon: 'first-aid-kit',
    Screen: Ward,
    flag: ({ crew }) =>
      flagged(crew.filter(isDead).length, 'dead') ?? flagged(crew.filter(isHurt).length, 'hurt'),
  },
];

const JOURNAL: Part = { id: 'journal', name: 'Journal', icon: 'open-book', Screen: Journal };
const MEMORIAL: Part = { id: 'memorial', name: 'Memorial', icon: 'candle-light', Screen: Memorial };
const DOCKSIDE: Part = { id: 'dockside', name: 'Dockside', icon: 'anchor', Screen: Dockside };

function home(name: string, icon: IconName, Screen: Part['Screen']): Part {
  return { id: '', name, icon, Screen };
}

/** The parts that are open at a stage. The first is the one that moves the story on. */
export function partsAt({ name }: Stage): readonly [Part, ...Part[]] {
  switch (name) {
    case 'port':
      return [
        home('Contracts', 'scroll-unfurled', Contracts),
        ...AT_WORK,
        DOCKSIDE,
        JOURNAL,
        MEMORIAL,
      ];
    case 'debrief':
      return [home('Debrief', 'flying-flag', Debrief), ...AT_WORK, JOURNAL, MEMORIAL];
    case 'ended':
      return [home('Ending', 'flying-flag', Ending), JOURNAL];
    default:
      return [home('Target', 'crosshair', Station), ...AT_WORK, JOURNAL, MEMORIAL];
  }
}
