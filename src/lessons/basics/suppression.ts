import { FUSED } from '../../rulesets/fused/index.ts';
import { END_TURN, moveTo, single } from '../commands.ts';
import { chanceOf } from '../figures.ts';
import { all, fires, isNoted, isStruck, standsOn } from '../goals.ts';
import type { Lesson } from '../lesson.ts';
import { trooper } from '../scene.ts';

const [REYES, OKAFOR, BRANDT, SATO, VOLKOV] = [0, 1, 2, 3, 4];
const IN_COVER = { x: 2, y: 2 };
const RALLY = { action: 'rally' };

export const SUPPRESSION: Lesson = {
  id: 'suppression',
  title: 'Suppression and rally',
  summary: 'Pin a man down with a miss, and get your own back up.',
  ruleset: FUSED,
  scene: {
    setting: 'habitat',
    gravity: true,
    map: [
      '############',
      '#.......C..#',
      '#..C.......#',
      '#..........#',
      '#.C........#',
      '#..........#',
      '#..........#',
      '############',
    ],
    friends: [trooper('Reyes', 3, 3), trooper('Okafor', 1, 4)],
    enemies: [trooper('Brandt', 9, 1), trooper('Sato', 10, 3), trooper('Volkov', 9, 5)],
  },
  steps: [
    {
      kind: 'drill',
      rule: 'F4',
      says: (plan) =>
        `Brandt is ducked and cannot be hit, but a near miss suppresses him ${chanceOf(plan, ({ pin }) => pin > 0)} of the time. Fire at him.`,
      order: single(BRANDT),
      replies: { [OKAFOR]: [END_TURN] },
      dice: { 8: [7], 4: [2], 10: [4] },
      goal: all(fires(REYES, 'single'), isNoted(BRANDT, 'suppress'), isStruck(BRANDT)),
      debrief:
        'Your die beat the range and cover dice. While Brandt wears that yellow chevron, he cannot attack.',
    },
    {
      kind: 'demonstration',
      rule: 'Q18',
      says: 'It works both ways. Sato and Volkov are about to fire.',
      replies: { [SATO]: [single(REYES)], [VOLKOV]: [single(OKAFOR)] },
      dice: { 20: [5], 8: [6, 8], 4: [3, 1], 10: [5] },
      quotes: [],
      debrief: 'No hits, but both your men are suppressed.',
    },
    {
      kind: 'drill',
      rule: 'Q19',
      says: 'A suppressed soldier can rally only in cover. Move Reyes behind the lockers.',
      order: moveTo(IN_COVER),
      goal: standsOn(REYES, IN_COVER),
    },
    {
      kind: 'drill',
      rule: 'Q21',
      says: (plan) =>
        `Choose Rally, and confirm. It works ${chanceOf(plan, ({ pin }) => pin < 0)} of the time.`,
      order: RALLY,
      dice: { 8: [5] },
      goal: isNoted(REYES, 'rally'),
      debrief: 'Reyes is back. He had moved, so it took his action.',
    },
    {
      kind: 'challenge',
      rule: 'F6',
      says: 'Okafor is in cover already, so a rally costs only his move. Get him firing again.',
      hint: 'Rally first, without moving. Then click an enemy, and fire.',
      solution: [RALLY, single(SATO)],
      dice: { 20: [15, 6], 8: [6] },
      goal: fires(OKAFOR),
      debrief: 'Back in the fight.',
    },
  ],
  learnt: {
    F4: 'Even a miss can suppress, and a suppressed soldier cannot attack.',
    F6: 'Rally in cover. Do it before moving, and he can still fire.',
  },
  lab: { rule: 'quality.rally', inputs: { quality: 8, leadership: 3 } },
};
