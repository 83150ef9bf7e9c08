import { HIGHEST_LEVEL } from '../../roster/character.ts';
import { counted, dollars } from '../../words/amounts.ts';
import { pendingApproach } from '../approach.ts';
import { amountsOf } from '../edges.ts';
import { currentMission } from '../lookup.ts';
import { isCrewsConsole, siteOf } from '../site.ts';
import type { Campaign, TaskId } from '../state.ts';
import { HURTS_HIMSELF, mapResults, mishap, type Task } from './task.ts';

const REACTION_MASS = 300;
const WARNED = 'The enemy is warned, and has one more guard';

/** What some rounds in the crew's favour come to on this contract. */
function time(campaign: Campaign, rounds: number): string {
  const hasOnlyToLast = currentMission(campaign)?.ground.winnerAtLimit === 0;
  const more = rounds > 0 !== hasOnlyToLast ? 'more' : 'less';
  return `${hasOnlyToLast ? 'must last' : 'has'} ${counted(Math.abs(rounds), 'round')} ${more}`;
}

function hasOwnConsole(campaign: Campaign): boolean {
  return (currentMission(campaign)?.ground.objectives ?? []).some(isCrewsConsole);
}

export const ON_STATION = {
  plot: {
    name: 'Plot the approach',
    skill: 'astrogation',
    stage: 'station',
    about: 'Find the way in that the target’s eyes do not cover.',
    difficulty: () => 8,
    results: () => ({
      botch: 'The crew comes in by a worse door, if there is one.',
      fail: 'Nothing changes.',
      minor: `It saves ${dollars(REACTION_MASS)} of reaction mass.`,
      major: `It saves ${dollars(REACTION_MASS)}, and the crew comes in by a better door, if there is one.`,
    }),
    apply(ledger, result) {
      if (result === 'minor' || result === 'major')
        ledger.book(REACTION_MASS, 'Reaction mass is saved.');
    },
  },
  scan: {
    name: 'Scan the target',
    skill: 'sensors-ew',
    stage: 'station',
    about: 'Read its deck plan from its heat and its echoes.',
    difficulty: () => 8,
    results: (campaign) => ({
      botch: `${WARNED}.`,
      fail: 'It shows nothing.',
      minor: `It shows the deck plan, and the crew ${time(campaign, amountsOf('bearings').minor)}.`,
      major: `It shows the deck plan and every guard with his gear, and the crew ${time(campaign, amountsOf('bearings').major)}.`,
    }),
  },
  decoy: {
    name: 'Send a false call',
    skill: 'communications',
    stage: 'station',
    about: 'Give one of the guards a reason to be somewhere else.',
    difficulty: () => 10,
    results: () => ({
      botch: `${WARNED}.`,
      fail: 'Nobody answers.',
      minor: 'One guard is caught away from his gun, with only a knife.',
      major: 'One guard is drawn off altogether.',
    }),
  },
  intrude: {
    name: 'Break into its computer',
    skill: 'computers',
    stage: 'station',
    about: 'Meddle with its alarms and its clocks.',
    difficulty: () => 8,
    results: (campaign) =>
      mapResults(amountsOf('clock'), (rounds, result) => {
        if (rounds === 0) return 'Nothing changes.';
        const consoles =
          result === 'major' && hasOwnConsole(campaign) ? ', and its console is a die easier' : '';
        return `The crew ${time(campaign, rounds)}${consoles}.`;
      }),
  },
  blackout: {
    name: 'Cut its lights',
    skill: 'electronics',
    stage: 'station',
    about: 'In the dark, nobody is seen beyond 3 squares until he fires or shows a lamp.',
    difficulty: () => 8,
    isOffered: (campaign) => !pendingApproach(campaign) && siteOf(campaign).conditions.light,
    results: () => ({
      botch: `${WARNED}, and ${HURTS_HIMSELF} from the arc.`,
      fail: 'The lights stay on.',
      minor: 'The lights go out.',
      major: 'The lights go out, and there is time to tape a lamp to each of the crew’s guns.',
    }),
    apply: (ledger, result, hand) => result === 'botch' && mishap(ledger, hand),
  },
  tune: {
    name: 'Tune the guns',
    skill: 'starship-weaponry',
    stage: 'station',
    about: 'True the sights before the approach.',
    difficulty: () => 8,
    isOffered: (campaign) => pendingApproach(campaign) !== undefined,
    results: () =>
      mapResults(amountsOf('gunnery'), (levels) =>
        levels === 0
          ? 'Nothing changes.'
          : `Ship’s Guns counts ${counted(Math.abs(levels), 'level')} ${levels > 0 ? `higher, to at most ${HIGHEST_LEVEL}` : 'lower'}.`,
      ),
  },
} as const satisfies Partial<Record<TaskId, Task>>;
