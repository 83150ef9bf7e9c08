import type { Command } from '../../battle/command.ts';
import { includes, type Square } from '../../grid/square.ts';
import { FUSED } from '../../rulesets/fused/index.ts';
import { all, eventsOf, isStruck, moves } from '../goals.ts';
import type { Goal, Lesson } from '../lesson.ts';
import { trooper } from '../scene.ts';

const [BRANDT, SATO, VOLKOV] = [1, 2, 3];
const BRANDTS_SQUARE = { x: 7, y: 2 };

const grenadeAt = (at: Square): Command => ({ action: 'grenade', at });

/** He throws at Brandt's square, wherever it comes down. */
const throwsAtBrandt: Goal = (upshot) =>
  eventsOf(upshot, 'thrown').some(({ flight }) => includes(flight.slice(1, 2), BRANDTS_SQUARE));

export const GRENADES: Lesson = {
  id: 'grenades',
  title: 'Grenades',
  summary: 'Dig out an enemy whom no bullet can reach.',
  ruleset: FUSED,
  scene: {
    setting: 'mine',
    gravity: true,
    map: [
      '############',
      '#..........#',
      '#.....C....#',
      '#..........#',
      '#..C.......#',
      '#......C...#',
      '#..........#',
      '#......C...#',
      '############',
    ],
    friends: [trooper('Okafor', 2, 4, { grenades: 4 })],
    enemies: [
      trooper('Brandt', BRANDTS_SQUARE.x, BRANDTS_SQUARE.y),
      trooper('Sato', 8, 5),
      trooper('Volkov', 8, 7),
    ],
  },
  steps: [
    {
      kind: 'drill',
      rule: 'H13',
      says: 'A grenade goes over cover, and its blast ignores it. Choose Grenade, then click Brandt’s square.',
      order: grenadeAt(BRANDTS_SQUARE),
      dice: { 20: [11], 8: [3] },
      goal: throwsAtBrandt,
      debrief: 'The worse the roll, the wider it lands. Keep friends well clear.',
    },
    {
      kind: 'drill',
      rule: 'H14',
      says: 'That one went wide. Choose Grenade again, and throw at the same square.',
      order: grenadeAt(BRANDTS_SQUARE),
      dice: { 20: [16, 15], 8: [6], 4: [2] },
      goal: all(throwsAtBrandt, moves(BRANDT, 'dive')),
      quotes: [0, 1],
      debrief: 'On target. Brandt made his save and dived clear, but out of his cover.',
    },
    {
      kind: 'challenge',
      rule: 'H14',
      says: 'Catch both Sato and Volkov in one blast.',
      hint: 'A blast fills the squares all round it. Aim between them, so that the preview lists both.',
      solution: [grenadeAt({ x: 8, y: 6 })],
      dice: { 20: [18, 4, 12, 7, 6], 8: [5, 4] },
      goal: all(
        isStruck(SATO),
        isStruck(VOLKOV),
        (upshot) => eventsOf(upshot, 'exploded').length > 0,
      ),
      debrief: 'Two with one grenade, and their crates were no help.',
    },
  ],
  learnt: {
    H14: 'A blast ignores cover. Those in it must dive clear or be hit.',
    B18: 'In zero g a grenade flies straight, and bounces off walls.',
  },
  lab: { rule: 'd20.throw', inputs: { skill: 3, squares: 5 } },
};
