import { WOUND_FROM } from '../../rulesets/d20/rules/wound.ts';
import { FUSED } from '../../rulesets/fused/index.ts';
import { END_TURN, moveTo, single } from '../commands.ts';
import { newsOf } from '../figures.ts';
import { all, fires, isNoted, isStruck } from '../goals.ts';
import type { Lesson } from '../lesson.ts';
import { trooper } from '../scene.ts';

const [REYES, AMARI, BRANDT, SATO] = [0, 1, 2, 3];
const { light, severe, mortal } = WOUND_FROM;

export const WOUNDS: Lesson = {
  id: 'wounds',
  title: 'Wounds and first aid',
  summary: 'See what a hit does, and save a man who is bleeding out.',
  ruleset: FUSED,
  scene: {
    setting: 'clinic',
    gravity: true,
    map: [
      '############',
      '#..#.......#',
      '#..#.......#',
      '#..#.......#',
      '#..........#',
      '#.......-..#',
      '#..........#',
      '############',
    ],
    friends: [
      trooper('Reyes', 5, 4),
      trooper('Amari', 1, 2, { levels: { science: 3, 'first-aid': 3 }, kit: ['medkit'] }),
    ],
    enemies: [trooper('Brandt', 9, 2), trooper('Sato', 9, 5)],
  },
  steps: [
    {
      kind: 'drill',
      rule: 'H20',
      says: `A hit rolls a d8, plus weapon, less armour: ${light} is a light wound, ${severe} severe and ${mortal} mortal. Fire at Brandt.`,
      order: single(BRANDT),
      replies: { [AMARI]: [END_TURN] },
      dice: { 20: [12, 15], 8: [6] },
      goal: all(fires(REYES, 'single'), isStruck(BRANDT)),
      debrief: (upshot) => newsOf(upshot, 'severe'),
    },
    {
      kind: 'demonstration',
      rule: 'H22',
      says: 'Reyes is standing in the open, and Sato has seen him.',
      replies: { [SATO]: [single(REYES)] },
      dice: { 20: [15, 16, 17], 8: [8, 7], 12: [3] },
      quotes: [1, 2],
      debrief: 'A mortal wound. Reyes made his save, so he is down and bleeding, not dead.',
    },
    {
      kind: 'challenge',
      rule: 'F10',
      says: 'Amari has a medkit. Get him beside Reyes, and treat him in time.',
      hint: 'Move Amari to a square that touches Reyes, then choose Treat and confirm.',
      solution: [moveTo({ x: 4, y: 4 }), { action: 'treat', target: REYES }],
      dice: { 8: [6, 3], 4: [3] },
      goal: isNoted(REYES, 'treat'),
      debrief: (upshot) => newsOf(upshot, 'treat'),
    },
  ],
  learnt: {
    H21: 'Light and severe wounds spoil a soldier’s rolls.',
    F7: 'A mortal wound drops him. A friend beside him can stop the bleeding.',
  },
  lab: { rule: 'quality.task', inputs: { quality: 8, skill: 8, difficulty: 4 } },
};
