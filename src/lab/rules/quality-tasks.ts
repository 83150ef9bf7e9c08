import type { Vector } from '../../grid/square.ts';
import { combatStride, evadingStride } from '../../rulesets/quality/printed/actions/moves.ts';
import { THROW_DIFFICULTY } from '../../rulesets/quality/printed/actions/weapons.ts';
import { lobTask } from '../../rulesets/quality/rules/attack.ts';
import { lockOn } from '../../rulesets/quality/rules/fire.ts';
import { initiative } from '../../rulesets/quality/rules/initiative.ts';
import { task } from '../../rulesets/quality/rules/task.ts';
import { displacing } from '../displacement.ts';
import { TASK_RESULTS, toned } from '../legends.ts';
import { asItIs, type PublicRule, publicRule } from '../public-rule.ts';
import { ENTRANTS, fromFacts, levelDie, realDie, WHO_IS_FIRST } from './common.ts';

const TWO_DICE = { quality: levelDie('Quality die'), skill: levelDie('Skill die') };

const STRIDE = {
  inputs: {},
  example: {},
  axis: 'Move points',
  prepare: (): null => null,
  recall: fromFacts,
  answer: (points: number): number => points,
};

export const QUALITY_TASKS: readonly PublicRule[] = [
  publicRule({
    id: 'quality.task',
    title: 'Task',
    gist: 'a quality die and a skill die against a difficulty die',
    cites: 'Q1, Q5, Q6, F9, F10',
    inputs: { ...TWO_DICE, difficulty: levelDie('Difficulty die') },
    example: { quality: 8, skill: 6, difficulty: 8 },
    rule: task,
    prepare: asItIs,
    recall: (input) => ({ ...input }),
    answer: asItIs,
    legend: TASK_RESULTS,
    goals: ['minor'],
  }),
  publicRule({
    ...displacing<{ readonly by: Vector }>('Where it lands', ({ by }) => by),
    id: 'quality.throw',
    title: 'Grenade scatter',
    gist: 'the square on which a grenade comes down, walls aside',
    cites: 'Q37, A10',
    inputs: TWO_DICE,
    example: { quality: 8, skill: 8 },
    rule: lobTask,
    prepare: (dice) => ({ ...dice, difficulty: THROW_DIFFICULTY }),
    recall: (input) => ({ ...input }),
  }),
  publicRule({
    id: 'quality.lock-on',
    title: 'Lock on',
    gist: 'a guided weapon’s lock on an air target',
    cites: 'Q27',
    inputs: { guidance: realDie('Guidance die'), ecm: realDie('ECM die') },
    example: { guidance: 8, ecm: 6 },
    rule: lockOn,
    prepare: asItIs,
    recall: asItIs,
    answer: (locked) => (locked ? 'locked' : 'fail'),
    legend: toned({ fail: 'neutral', locked: 'good' }),
  }),
  publicRule({
    ...STRIDE,
    id: 'quality.combat-move',
    title: 'Combat move',
    gist: 'how far a combat move goes',
    cites: 'Q9',
    rule: combatStride,
  }),
  publicRule({
    ...STRIDE,
    id: 'quality.evade',
    title: 'Evade',
    gist: 'how far an evading soldier goes',
    cites: 'Q10',
    rule: evadingStride,
  }),
  publicRule({
    ...WHO_IS_FIRST,
    id: 'quality.initiative',
    title: 'Initiative',
    gist: 'which of two soldiers acts first',
    cites: 'Q8, A9',
    inputs: { quality: levelDie('His Combat die'), rival: levelDie('His rival’s Combat die') },
    example: { quality: 10, rival: 8 },
    rule: initiative,
    prepare: ({ quality, rival }) => [
      { name: ENTRANTS[0], die: quality },
      { name: ENTRANTS[1], die: rival },
    ],
    recall: ([own, rival = own]) => (own && rival ? { quality: own.die, rival: rival.die } : null),
  }),
];
