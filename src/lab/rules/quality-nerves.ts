import type { Facts } from '../../dice/call.ts';
import { call } from '../../rulesets/quality/actions/communicate.ts';
import {
  advanceCheck,
  moraleCheck,
  override,
  type ResolveInput,
  rally,
} from '../../rulesets/quality/rules/nerves.ts';
import { ADVANCE_THREAT } from '../../rulesets/quality/wary-move.ts';
import { flag, grouped, optional, whole } from '../inputs.ts';
import { OVERRIDES, PASS_OR_FAIL, toned } from '../legends.ts';
import { asItIs, type PublicRule, publicRule } from '../public-rule.ts';
import { COMBAT_DIE } from './common.ts';

const NERVES = { quality: COMBAT_DIE, leadership: whole('Leadership', [1, 3]) };
const SOLDIER = { quality: 8, leadership: 2 };

const RESOLVE = {
  inputs: { ...NERVES, threat: whole('Threat', [0, 20], [0, 4]) },
  prepare: (input: ResolveInput): ResolveInput => input,
  recall: (input: ResolveInput): Facts => ({ ...input }),
  answer: (outcome: string): string => outcome,
  legend: PASS_OR_FAIL,
};

export const QUALITY_NERVES: readonly PublicRule[] = [
  publicRule({
    id: 'quality.rally',
    title: 'Rally',
    gist: 'how many suppressions a rally removes',
    cites: 'Q4, Q18, Q19, Q21, F6',
    inputs: NERVES,
    example: SOLDIER,
    axis: 'Suppressions removed',
    rule: rally,
    prepare: asItIs,
    recall: (input) => ({ ...input }),
    answer: asItIs,
    relieves: true,
    suppression: (removed) => -removed,
  }),
  publicRule({
    id: 'quality.override',
    title: 'A suppressed hero',
    gist: 'whether a suppressed hero acts',
    cites: 'Q20',
    inputs: { quality: COMBAT_DIE },
    example: { quality: 8 },
    rule: override,
    prepare: asItIs,
    recall: asItIs,
    answer: asItIs,
    legend: OVERRIDES,
  }),
  publicRule({
    ...RESOLVE,
    id: 'quality.advance',
    title: 'Leaving cover',
    gist: 'whether a Shaken soldier moves into the open',
    cites: 'Q22',
    example: { ...SOLDIER, threat: ADVANCE_THREAT },
    rule: advanceCheck,
  }),
  publicRule({
    ...RESOLVE,
    id: 'quality.morale',
    title: 'Morale',
    gist: 'whether he keeps his morale when a friend falls',
    cites: 'Q23',
    example: { ...SOLDIER, threat: 1 },
    rule: moraleCheck,
  }),
  publicRule({
    id: 'quality.communicate',
    title: 'Communicate',
    gist: 'the suppressions, or the one level of morale, that a call restores',
    cites: 'Q24',
    inputs: {
      ...grouped('Speaker', NERVES),
      ...grouped('Friend', {
        rallies: flag('Suppressed and in cover'),
        friendQuality: optional(NERVES.quality, SOLDIER.quality),
        friendLeadership: optional(NERVES.leadership, SOLDIER.leadership),
      }),
    },
    example: { ...SOLDIER, rallies: true },
    axis: 'Steps restored',
    rule: call,
    prepare: ({ quality, leadership, rallies, friendQuality, friendLeadership }) => ({
      speaker: { quality, leadership, threat: 0 },
      friend: rallies ? { quality: friendQuality, leadership: friendLeadership } : null,
    }),
    recall: ({ speaker, friend }) => ({
      ...speaker,
      ...(friend && {
        rallies: true,
        friendQuality: friend.quality,
        friendLeadership: friend.leadership,
      }),
    }),
    answer: (gain) => gain ?? 'unheeded',
    legend: toned({ unheeded: 'neutral' }),
    amount: { name: 'steps restored', of: (gain) => gain ?? 0 },
  }),
];
