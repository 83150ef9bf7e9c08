import { FUSED } from '../../rulesets/fused/index.ts';
import { END_TURN, moveTo, single } from '../commands.ts';
import { woundChance } from '../figures.ts';
import { all, eventsOf, fires, isStruck, passes, standsOn } from '../goals.ts';
import type { Lesson } from '../lesson.ts';
import { trooper } from '../scene.ts';

const [OKAFOR, BRANDT] = [0, 1];
const BEHIND_CRATE = { x: 4, y: 2 };

export const COVER: Lesson = {
  id: 'cover',
  title: 'Cover and flanking',
  summary: 'Duck behind a crate, then get round the enemy’s.',
  ruleset: FUSED,
  scene: {
    setting: 'cargo',
    gravity: true,
    map: [
      '############',
      '#..........#',
      '#....C.....#',
      '#..........#',
      '#..........#',
      '#......C...#',
      '#..........#',
      '############',
    ],
    friends: [trooper('Okafor', 1, 4)],
    enemies: [trooper('Brandt', 8, 5)],
  },
  steps: [
    {
      kind: 'drill',
      rule: 'B8',
      says: 'Cover counts when it is beside you, on the enemy’s side. Move behind the crate.',
      order: moveTo(BEHIND_CRATE),
      goal: standsOn(OKAFOR, BEHIND_CRATE),
    },
    {
      kind: 'drill',
      rule: 'H15',
      says: 'Until he fires, Okafor stays ducked. Choose End turn, and let Brandt try.',
      order: END_TURN,
      replies: { [BRANDT]: [single(OKAFOR)] },
      dice: { 8: [3], 4: [2], 10: [7] },
      goal: passes,
      quotes: [],
      debrief: 'Ducked behind full cover, Okafor could not be hit.',
    },
    {
      kind: 'drill',
      rule: 'H16',
      says: (plan) =>
        `Firing exposed Brandt’s head, arms and shoulders, but no more. Fire back, at ${woundChance(plan)} to wound.`,
      order: single(BRANDT),
      dice: { 20: [17, 13], 8: [4], 4: [1], 10: [8] },
      goal: all(fires(OKAFOR, 'single'), isStruck(BRANDT, 'cover')),
      debrief: 'A good shot, and the crate took it.',
    },
    {
      kind: 'challenge',
      rule: 'B8',
      says: 'Flank him. Move to where his crate is not between you, and fire.',
      hint: 'His crate shields him from the left. Get well above him, until the preview says he has no cover.',
      solution: [moveTo({ x: 8, y: 1 }), single(BRANDT)],
      dice: { 20: [17, 13, 5], 8: [8], 10: [8] },
      goal: all(fires(OKAFOR), (upshot) =>
        eventsOf(upshot, 'struck').some(({ soldier, cover }) => soldier === BRANDT && !cover),
      ),
      debrief: 'From the flank, nothing was in the way.',
    },
  ],
  learnt: {
    H15: 'Full cover hides a soldier until he attacks.',
    B8: 'Cover faces one way. A flank ignores it.',
  },
  lab: {
    rule: 'fused.shot',
    inputs: {
      weapon: 'assault-rifle',
      skill: 3,
      squares: 5,
      armour: 'vest',
      cover: 'full',
      quality: 8,
    },
  },
};
