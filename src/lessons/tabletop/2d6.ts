import { signed } from '../../dice/modifier.ts';
import { ROLL_UNDER } from '../../rulesets/2d6/index.ts';
import { DIFFICULTY } from '../../rulesets/2d6/rules/check.ts';
import { moveTo } from '../commands.ts';
import { all, eventsOf, fires, isStruck } from '../goals.ts';
import type { Lesson } from '../lesson.ts';
import { trooper } from '../scene.ts';
import { BARRAGE_QUIZ, GLANCE_QUIZ, INJURY_QUIZ, RAISE_QUIZ } from './2d6-quizzes.ts';

const [OKAFOR, BRANDT, SATO] = [2, 3, 4];
const HARD_TASK_DIE = 12;
const EACH_DIE = 4;

export const ROLL_UNDER_LESSON: Lesson = {
  id: '2d6',
  title: ROLL_UNDER.name,
  summary: 'Skill numbers, a sword, mounting damage and a fighter’s guns.',
  ruleset: ROLL_UNDER,
  scene: {
    setting: 'salon',
    gravity: true,
    map: [
      '############',
      '#-.........#',
      '#..........#',
      '#..........#',
      '#..........#',
      '#.......C..#',
      '#..........#',
      '############',
    ],
    objectives: [
      {
        kind: 'console',
        label: 'Break the lock',
        place: 'Lock',
        area: { x: 1, y: 1 },
        sides: [0],
        needed: 2,
        skill: 'computers',
        difficulty: HARD_TASK_DIE,
      },
    ],
    friends: [
      trooper('Amari', 2, 1, { levels: { technical: 5, computers: 5, physique: 4 }, weapons: [] }),
      trooper('Reyes', 7, 1, { levels: { physique: 5, melee: 4 }, weapons: [], kit: ['sword'] }),
      trooper('Okafor', 5, 3),
    ],
    enemies: [
      trooper('Brandt', 8, 1, { levels: { physique: 2 }, armour: 'none' }),
      trooper('Sato', 9, 5, { levels: { physique: 1 } }),
    ],
  },
  steps: [
    {
      kind: 'drill',
      rule: 'U3',
      says: `Roll 2d6 under your skill number, or SN. This lock is Hard, which is ${signed(DIFFICULTY.Hard)} to Amari’s SN: choose Work console, and confirm.`,
      order: { action: 'work' },
      dice: { 6: [2, 3] },
      goal: (upshot) => eventsOf(upshot, 'progressed').length > 0,
      debrief: 'Under the number, so it succeeds. The gap is called the pass.',
    },
    {
      kind: 'drill',
      rule: 'U9',
      says: ({ prospects }) =>
        `Reyes adds his Strength to his sword. Strike Brandt: ${prospects?.[0]
          ?.breakdown()
          .rolls.find(({ rule }) => rule === 'U9')
          ?.headline.toLowerCase()}, unless he parries.`,
      order: { action: 'melee', target: BRANDT },
      dice: { 6: [3, 3, 5, 4, 1, 1, 2, 2] },
      goal: all(isStruck(BRANDT), (upshot) =>
        eventsOf(upshot, 'swung').some(({ weapon }) => weapon === 'sword'),
      ),
      debrief: 'The parry failed. Even on the lowest dice, Strength made the blow count.',
    },
    INJURY_QUIZ,
    RAISE_QUIZ,
    BARRAGE_QUIZ,
    GLANCE_QUIZ,
    {
      kind: 'challenge',
      rule: 'U32',
      says: `Okafor’s dice will show ${EACH_DIE} and ${EACH_DIE}, and cover lowers his SN. Find a shot that hits Sato.`,
      hint: `He needs an SN over ${2 * EACH_DIE}. Move round the crate before he fires, and read the preview.`,
      solution: [moveTo({ x: 9, y: 3 }), { action: 'fire', target: SATO }],
      dice: { 6: [EACH_DIE, EACH_DIE, 5, 4, 2, 1, 3] },
      goal: all(fires(OKAFOR), isStruck(SATO, 'wound')),
      debrief: 'With no cover in the way, the roll was under his SN.',
    },
  ],
  learnt: {
    U1: 'Roll under the SN. Whatever makes it harder lowers the SN.',
    U7: 'A dodge or a parry must pass by as much as the attack.',
    U11: 'Damage wears down every skill.',
  },
  lab: { rule: '2d6.check', inputs: { number: 14, modifier: DIFFICULTY.Hard } },
};
