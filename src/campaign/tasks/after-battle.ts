import { counted, dollars } from '../../words/amounts.ts';
import { haul } from '../debrief.ts';
import type { ByResult } from '../edges.ts';
import { handOf, missionOf, stageOf } from '../lookup.ts';
import type { Campaign, StageOf, TaskId } from '../state.ts';
import { HURTS_HIMSELF, MISHAP, mapResults, mishap, type Task } from './task.ts';

const MORE_PIECES: ByResult<number> = { botch: 0, fail: 0, minor: 1, major: 3 };
/** Shares of the cargo's worth, and of the ammunition's cost. */
const ASSAY: ByResult<number> = { botch: -0.5, fail: 0, minor: 0.5, major: 1 };
const RELOAD: ByResult<number> = { botch: -0.5, fail: 0, minor: 0.5, major: 1 };

function debriefOf(campaign: Campaign): StageOf<'debrief'> {
  return stageOf(campaign, 'debrief');
}

function assayed(campaign: Campaign): ByResult<number> {
  const { worth } = missionOf(debriefOf(campaign).mission).cargo;
  return mapResults(ASSAY, (share) => Math.round(share * worth));
}

function reloaded(campaign: Campaign): ByResult<number> {
  return mapResults(RELOAD, (share) => Math.round(share * debriefOf(campaign).spent));
}

function sums(amounts: ByResult<number>, gain: string, loss: string): ByResult<string> {
  return mapResults(amounts, (money) =>
    money === 0 ? 'Nothing changes.' : `${money > 0 ? gain : loss} ${dollars(Math.abs(money))}.`,
  );
}

export const AFTER_BATTLE = {
  search: {
    name: 'Search for the adrift',
    skill: 'space-survival',
    stage: 'debrief',
    about: 'Whoever is not found before the ship departs is lost.',
    difficulty: () => 6,
    isOffered: (campaign) => debriefOf(campaign).adrift.length > 0,
    results: () => ({
      botch: `Nobody is found, and ${HURTS_HIMSELF}.`,
      fail: 'Nobody is found.',
      minor: `All are found late, and each takes ${MISHAP} points of damage.`,
      major: 'All are found in good time.',
    }),
    apply(ledger, result, hand) {
      if (result === 'botch') mishap(ledger, hand);
      if (result === 'botch' || result === 'fail') return;
      const stage = debriefOf(ledger.now());
      if (result === 'minor')
        for (const id of stage.adrift) mishap(ledger, handOf(ledger.now(), id));
      ledger.set({ stage: { ...stage, adrift: [] } });
    },
  },
  haul: {
    name: 'Strip the wreck',
    skill: 'lifting',
    stage: 'debrief',
    about: 'Carry off more of the enemy’s gear, dearest first.',
    difficulty: () => 8,
    isOffered: (campaign) => debriefOf(campaign).wreckage.length > 0,
    results: (campaign) =>
      mapResults(MORE_PIECES, (pieces, result) => {
        if (result === 'botch') return `Nothing more comes aboard, and ${HURTS_HIMSELF}.`;
        if (pieces === 0) return 'Nothing more comes aboard.';
        const left = debriefOf(campaign).wreckage.length;
        return `He brings ${counted(pieces, 'more piece')}${left < pieces ? `, or the ${left} that there ${left === 1 ? 'is' : 'are'}` : ''}.`;
      }),
    apply(ledger, result, hand) {
      if (result === 'botch') mishap(ledger, hand);
      haul(ledger, MORE_PIECES[result]);
    },
  },
  assay: {
    name: 'Assay the salvage',
    skill: 'scientific-field',
    stage: 'debrief',
    about: 'Learn what the cargo is really worth, before the buyer does.',
    difficulty: () => 8,
    isOffered: (campaign) => debriefOf(campaign).outcome === 'won',
    results: (campaign) => sums(assayed(campaign), 'It fetches another', 'He spoils it, and loses'),
    apply: (ledger, result) =>
      ledger.book(assayed(ledger.now())[result], 'The salvage is valued again.'),
  },
  reload: {
    name: 'Reload the brass',
    skill: 'infantry-weapon-systems',
    stage: 'debrief',
    about: 'Make up the spent ammunition at the ship’s own bench.',
    difficulty: () => 6,
    isOffered: (campaign) => debriefOf(campaign).spent > 0,
    results: (campaign) => sums(reloaded(campaign), 'It saves', 'He spoils a batch, which costs'),
    apply: (ledger, result) =>
      ledger.book(reloaded(ledger.now())[result], 'Ammunition is made at the bench.'),
  },
} as const satisfies Partial<Record<TaskId, Task>>;
