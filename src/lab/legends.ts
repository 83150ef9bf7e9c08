import type { Legend, Tone } from '../battle/prospect.ts';
import { idAsLabel } from '../words/phrases.ts';

/** A legend whose labels are its own words, from the worst outcome for the roller to the best. */
export function toned<Id extends string>(tones: Readonly<Record<Id, Tone>>): Legend<Id> {
  const entries = Object.entries<Tone>(tones);
  return Object.fromEntries(
    entries.map(([id, tone]) => [id, { label: idAsLabel(id), tone }]),
  ) as Legend<Id>;
}

export function without(legend: Legend<string>, ...ids: readonly string[]): Legend<string> {
  return Object.fromEntries(Object.entries(legend).filter(([id]) => !ids.includes(id)));
}

export const PASS_OR_FAIL = toned({ fail: 'neutral', pass: 'good' });
export const TASK_RESULTS = toned({
  botch: 'stopped',
  fail: 'neutral',
  minor: 'suppression',
  major: 'good',
});
export const GRADES = toned({
  fumble: 'stopped',
  fail: 'neutral',
  success: 'suppression',
  critical: 'good',
});
export const CONSCIOUSNESS = toned({ dead: 'mortal', unconscious: 'severe', conscious: 'good' });
export const WRECKAGE = toned({ holds: 'neutral', disabled: 'severe', destroyed: 'mortal' });
export const OVERRIDES = toned({ freezes: 'neutral', acts: 'good' });
export const GRADED = toned({ fail: 'neutral', pass: 'suppression', 'clean-pass': 'good' });

export const BODY_PARTS = toned({
  arms: 'stopped',
  legs: 'suppression',
  shoulders: 'light',
  torso: 'severe',
  head: 'mortal',
});
