import { MOVE_POINTS } from '../../rulesets/d20/turn.ts';
import { FUSED } from '../../rulesets/fused/index.ts';
import { moveTo, single } from '../commands.ts';
import { woundChance } from '../figures.ts';
import { all, fires, isStruck, standsOn } from '../goals.ts';
import type { Lesson } from '../lesson.ts';
import { trooper } from '../scene.ts';

const [OKAFOR, BRANDT, SATO] = [0, 1, 2];
const FORWARD = { x: 4, y: 5 };

export const MOVE_AND_FIRE: Lesson = {
  id: 'move-and-fire',
  title: 'Move and fire',
  summary: 'Take a turn, read the odds and follow the dice.',
  ruleset: FUSED,
  scene: {
    setting: 'engine',
    gravity: true,
    map: [
      '############',
      '#C...#....c#',
      '#....#.....#',
      '#....#.....#',
      '#....#..####',
      '#..........#',
      '#c.........#',
      '############',
    ],
    friends: [trooper('Okafor', 2, 2)],
    enemies: [trooper('Brandt', 10, 6), trooper('Sato', 9, 2)],
  },
  steps: [
    {
      kind: 'drill',
      rule: 'H6',
      says: `You command Okafor, in blue. A turn is a move of up to ${MOVE_POINTS} squares, then one action: move him to the marked square.`,
      order: moveTo(FORWARD),
      goal: standsOn(OKAFOR, FORWARD),
    },
    {
      kind: 'drill',
      rule: 'H7',
      says: (plan) =>
        `Click Brandt, and the preview shows the odds: ${woundChance(plan)} to wound. Click him again to fire.`,
      order: single(BRANDT),
      dice: { 20: [14, 12, 4], 8: [8] },
      goal: all(fires(OKAFOR, 'single'), isStruck(BRANDT)),
      debrief: 'Three dice: to hit, where, and how badly. The dice log keeps every roll.',
    },
    {
      kind: 'challenge',
      rule: 'B6',
      says: 'Sato is behind the wall. Move until Okafor can see him, then shoot him.',
      hint: 'Move before you fire. Point at a square, and a line joins it to each enemy in sight.',
      solution: [moveTo({ x: 6, y: 3 }), single(SATO)],
      dice: { 20: [17, 19, 6], 8: [8] },
      goal: all(fires(OKAFOR), isStruck(SATO, 'wound')),
      debrief: 'A clear line, and a clean hit.',
    },
  ],
  learnt: {
    H6: 'Move first: the action ends the turn.',
    H7: 'Point at anything to see its odds before you commit.',
  },
  lab: {
    rule: 'fused.shot',
    inputs: { weapon: 'assault-rifle', skill: 3, squares: 6, armour: 'vest', quality: 8 },
  },
};
