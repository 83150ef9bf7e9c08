import type { BattleEvent } from './events.ts';
import type { SoldierId } from './state.ts';

/** What one soldier's fire came to. */
export interface Tally {
  /** Times he fired a gun in earnest, whatever the number of rounds. */
  readonly shots: number;
  /** Those of his shots that moved him. */
  readonly drifts: number;
  /** Attacks on a soldier that had some chance to hit. */
  readonly attacks: number;
  readonly hits: number;
  /** The sum of those attacks' chances. */
  readonly expectedHits: number;
  readonly wounds: number;
}

const NOTHING: Tally = { shots: 0, drifts: 0, attacks: 0, hits: 0, expectedHits: 0, wounds: 0 };

export function sumTallies(tallies: readonly Partial<Tally>[]): Tally {
  const sum = { ...NOTHING };
  for (const tally of tallies) {
    for (const key of Object.keys(tally) as (keyof Tally)[]) sum[key] += tally[key] ?? 0;
  }
  return sum;
}

/** Counts a soldier's shots and hits from a battle's true events. */
export function tallyOf(events: readonly BattleEvent[], id: SoldierId): Tally {
  const counts: Partial<Tally>[] = [];
  let awaitsRecoil = false;
  for (const event of events) {
    if (event.type === 'turnBegan' || (event.type === 'thrown' && event.soldier === id)) {
      awaitsRecoil = false;
    } else if (event.type === 'fired' && event.soldier === id) {
      awaitsRecoil = !event.atNothing && !event.raking;
      if (awaitsRecoil) counts.push({ shots: 1 });
    } else if (event.type === 'moved' && event.soldier === id && event.manner === 'drift') {
      if (awaitsRecoil) counts.push({ drifts: 1 });
      awaitsRecoil = false;
    } else if (event.type === 'struck' && event.attacker === id && event.hitChance > 0) {
      const wounds = event.impact === 'wound' ? 1 : 0;
      const hits = event.impact === 'armour' ? 1 : wounds;
      counts.push({ attacks: 1, hits, wounds, expectedHits: event.hitChance });
    }
  }
  return sumTallies(counts);
}
