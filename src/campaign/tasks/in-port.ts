import { counted, dollars } from '../../words/amounts.ts';
import { findRecruits } from '../crew.ts';
import { lapsingBy, passDays } from '../days.ts';
import { amountsOf, type ByResult, stepped } from '../edges.ts';
import { stageOf } from '../lookup.ts';
import { wearDrive } from '../ship.ts';
import { DRIVES, type TaskId } from '../state.ts';
import { HURTS_HIMSELF, mapResults, mishap, type Task } from './task.ts';

const STAKE = 400;
const WINNINGS: ByResult<number> = {
  botch: -2 * STAKE,
  fail: -STAKE,
  minor: STAKE,
  major: 2 * STAKE,
};

const REPAIR_DAYS: ByResult<number> = { botch: 2, fail: 2, minor: 2, major: 1 };
const REPAIR_WEAR: ByResult<number> = { botch: 1, fail: 0, minor: -1, major: -2 };

function percentages(amounts: ByResult<number>, what: string): ByResult<string> {
  return mapResults(amounts, (percent) =>
    percent === 0
      ? 'Nothing changes.'
      : `${what} ${Math.abs(percent)}% ${percent > 0 ? 'more' : 'less'}.`,
  );
}

export const IN_PORT = {
  haggle: {
    name: 'Haggle',
    skill: 'business',
    stage: 'port',
    about: 'Talk the chandler down, before buying anything.',
    difficulty: () => 8,
    results: () => percentages(amountsOf('prices'), 'The shop here asks'),
  },
  negotiate: {
    name: 'Go through the contract',
    skill: 'administration',
    stage: 'port',
    about: 'Find the clauses that the client hoped nobody would read.',
    difficulty: () => 8,
    results: () => percentages(amountsOf('pay'), 'The next contract pays'),
  },
  gamble: {
    name: 'Gamble',
    skill: 'gambling',
    stage: 'port',
    about: `Stake ${dollars(STAKE)} at the dockers’ table.`,
    difficulty: () => 10,
    whyNot: ({ money }) => (money < STAKE ? `The stake is ${dollars(STAKE)}.` : null),
    results: () =>
      mapResults(WINNINGS, (money, result) => {
        const brawl = result === 'botch' ? `, and ${HURTS_HIMSELF} in the brawl` : '';
        return `He ${money > 0 ? 'wins' : 'loses'} ${dollars(Math.abs(money))}${brawl}.`;
      }),
    apply(ledger, result, hand) {
      ledger.book(WINNINGS[result], 'Settled at the dockers’ table.');
      if (result === 'botch') mishap(ledger, hand);
    },
  },
  'ask-around': {
    name: 'Ask around',
    skill: 'language',
    stage: 'port',
    about: 'Look for hands on the decks where the hiring hall’s language is not spoken.',
    difficulty: () => 6,
    results: () => ({
      botch: 'He gives offence, and nobody here will sign on.',
      fail: 'He finds nobody.',
      minor: 'He finds two more recruits.',
      major: 'He finds two veterans, each with a level more in Combat and in his gun’s skill.',
    }),
    apply(ledger, result) {
      if (result === 'botch')
        ledger.set({ stage: { ...stageOf(ledger.now(), 'port'), recruits: [] } });
      else if (result !== 'fail') findRecruits(ledger, 2, result === 'major');
    },
  },
  repair: {
    name: 'Repair the drive',
    skill: 'starship-drives',
    stage: 'port',
    about: 'It takes days, but costs no yard fee.',
    difficulty: ({ drive }) => (drive === 'failing' ? 10 : 8),
    isOffered: ({ drive }) => drive !== 'sound',
    whyNot: (campaign) =>
      lapsingBy(campaign, REPAIR_DAYS.fail).length === stageOf(campaign, 'port').offers.length
        ? `It may take ${counted(REPAIR_DAYS.fail, 'day')}, and no contract can wait so long.`
        : null,
    results: ({ drive }) =>
      mapResults(REPAIR_WEAR, (wear, result) => {
        const left = stepped(DRIVES, drive, wear);
        const parts = result === 'botch' ? `, and ${HURTS_HIMSELF}` : '';
        return `After ${counted(REPAIR_DAYS[result], 'day')} the drive is ${left === drive ? 'still ' : ''}${left}${parts}.`;
      }),
    apply(ledger, result, hand) {
      if (result === 'botch') mishap(ledger, hand);
      passDays(ledger, REPAIR_DAYS[result]);
      wearDrive(ledger, REPAIR_WEAR[result]);
    },
  },
  burn: {
    name: 'Plan a fast burn',
    skill: 'system-piloting',
    stage: 'port',
    about: 'A shorter voyage leaves more days in port.',
    difficulty: () => 8,
    results: ({ drive }) => ({
      botch:
        drive === 'failing'
          ? `The test firing blows a seal, and ${HURTS_HIMSELF}.`
          : `The test firing leaves the drive ${stepped(DRIVES, drive, 1)}, which may put a deadline out of reach.`,
      fail: 'Nothing changes.',
      minor: 'The next voyage is a day shorter.',
      major: 'The next voyage takes half as long.',
    }),
    apply(ledger, result, hand) {
      if (result !== 'botch') return;
      if (ledger.now().drive === 'failing') mishap(ledger, hand);
      wearDrive(ledger, 1);
    },
  },
} as const satisfies Partial<Record<TaskId, Task>>;
