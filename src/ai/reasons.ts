import type { Purpose } from '../battle/action.ts';
import type { SoldierId } from '../battle/state.ts';
import { rosterEntry, type View } from '../battle/view.ts';
import type { Reason } from './explanation.ts';

/** How to put each part of a score: when it speaks for a turn, and when against. */
const WORDS = {
  attack: ['Fire on', 'Little gained by fire on'],
  harm: ['Likely harm to', 'Little gained by harming'],
  takeDown: ['A chance to put down', 'Little gained by putting down'],
  pin: ['Pins down', 'Little gained by pinning'],
  setUp: ['Sets up a friend’s flank on', 'Spoils a friend’s shot at'],
  aim: ['A better shot next turn', 'Waits a turn for his shot'],
  watch: ['Covers ground that an enemy must cross', 'Watches and may get no shot'],
  munitions: ['Ammunition well spent', 'Uses up ammunition'],
  aid: ['Helps', 'Endangers'],
  recovery: ['Shakes off suppression', 'Stays suppressed'],
  progress: ['Progress at the console', 'Little gained at the console'],
  readiness: ['Readies his weapon', 'Leaves his weapon less ready'],
  chore: ['A job worth doing', 'A job not worth doing'],
  danger: ['Safer from enemy fire', 'More open to enemy fire'],
  flanks: ['Harder to flank', 'Easier to flank'],
  lurkers: ['Safer from enemies out of sight', 'More open to enemies out of sight'],
  grenades: ['A poorer target for a grenade', 'A better target for a grenade'],
  file: ['Out of line with his friends', 'Lines up with friends for a cone'],
  toll: ['Keeps out of watched ground', 'Crosses watched ground'],
  promise: ['A better shot from there next turn', 'A worse shot from there next turn'],
  cover: ['Ends beside cover', 'Gives up cover'],
  squad: ['Better placed in the squad', 'Worse placed in the squad'],
  range: ['At a better range', 'At a worse range'],
  errand: ['Better placed for the mission', 'Worse placed for the mission'],
  post: ['Takes up the objective', 'Leaves the objective'],
  overlook: ['Overlooks the objective', 'Loses sight of the objective'],
  scouting: ['Looks where the enemy may be', 'Sees less of where the enemy may be'],
  surprise: ['May come upon an enemy and fire first', 'May walk into an enemy'],
  patience: ['Lets the enemy move first', 'Stands in danger while he waits'],
  drift: ['Better footing or momentum', 'Worse footing or momentum'],
  air: ['Gets to air', 'Ends without air'],
  luck: ['Still of use if the roll fails', 'The roll may fail'],
  effort: ['Saves effort', 'Takes effort'],
} as const satisfies Record<string, readonly [string, string]>;

export type Topic = keyof typeof WORDS;

/** One part of a score, before it is put into words. */
export interface Entry {
  readonly topic: Topic;
  readonly worth: number;
  readonly whom?: SoldierId | undefined;
}

const TOPICS_OF_PURPOSES: Partial<Record<Purpose, Topic>> = {
  shot: 'munitions',
  cone: 'watch',
  blast: 'munitions',
  watch: 'watch',
  aim: 'aim',
  reload: 'readiness',
  swap: 'readiness',
  rally: 'recovery',
  objective: 'progress',
  stance: 'cover',
};

export function topicOf(purpose: Purpose): Topic {
  return TOPICS_OF_PURPOSES[purpose] ?? 'chore';
}

const TOO_SLIGHT = 1e-9;

/** How a turn differs from another, in words, weightiest first. */
export function reasonsFor(view: View, turn: readonly Entry[], other: readonly Entry[]): Reason[] {
  const sums = new Map<string, Entry>();
  for (const entry of [...turn, ...other.map((each) => ({ ...each, worth: -each.worth }))]) {
    const key = `${entry.topic} ${entry.whom}`;
    sums.set(key, { ...entry, worth: entry.worth + (sums.get(key)?.worth ?? 0) });
  }
  return [...sums.values()]
    .filter(({ worth }) => Math.abs(worth) > TOO_SLIGHT)
    .sort((a, b) => Math.abs(b.worth) - Math.abs(a.worth))
    .map(({ topic, worth, whom }) => {
      const words = WORDS[topic][worth > 0 ? 0 : 1];
      return {
        text: whom === undefined ? words : `${words} ${rosterEntry(view, whom).name}`,
        worth,
      };
    });
}
