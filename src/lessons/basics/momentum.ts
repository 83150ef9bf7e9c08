import { isFighting, soldierOf } from '../../battle/state.ts';
import { isStill } from '../../grid/square.ts';
import { FUSED } from '../../rulesets/fused/index.ts';
import { END_TURN, moveTo, single } from '../commands.ts';
import { newsOf } from '../figures.ts';
import { all, moves, passes, standsOn } from '../goals.ts';
import type { Lesson } from '../lesson.ts';
import { trooper } from '../scene.ts';

const [OKAFOR, BRANDT] = [0, 1];
const AFLOAT = { x: 3, y: 4 };
const SUITED = { armour: 'spacesuit' } as const;

export const MOMENTUM: Lesson = {
  id: 'momentum',
  title: 'Momentum',
  summary: 'Push off, keep going, and find a way to stop.',
  ruleset: FUSED,
  scene: {
    setting: 'hull',
    gravity: false,
    map: [
      '#############',
      '#.....:.....#',
      '#.....:.....#',
      '#.....:......',
      '#.....:....~~',
      '#.....:....~~',
      '#.....:.....#',
      '#.....:.....#',
      '#############',
    ],
    friends: [trooper('Okafor', 1, 4, SUITED)],
    enemies: [trooper('Brandt', 12, 3, SUITED)],
  },
  steps: [
    {
      kind: 'drill',
      rule: 'B16',
      says: 'In zero g the floor gives no grip. Push off from the wall to the marked square.',
      order: moveTo(AFLOAT),
      goal: all(moves(OKAFOR, 'push'), standsOn(OKAFOR, AFLOAT)),
    },
    {
      kind: 'drill',
      rule: 'F9',
      says: 'Okafor is floating, and nothing slows him. End the turn.',
      order: END_TURN,
      goal: passes,
      debrief: (upshot) => newsOf(upshot, 'stance'),
    },
    {
      kind: 'drill',
      rule: 'F9',
      says: 'He will grab at the first handhold he passes. End the turn again.',
      order: END_TURN,
      dice: { 8: [2, 3], 6: [5] },
      goal: passes,
      debrief: (upshot) => newsOf(upshot, 'falter'),
    },
    {
      kind: 'challenge',
      rule: 'F9',
      says: 'Ahead is open space. Recoil changes a floater’s speed: use it to bring Okafor to a stop.',
      hint: 'Fire the way he is going, and the recoil cancels his speed. Brandt is nearly straight ahead.',
      solution: [single(BRANDT)],
      dice: { 20: [13, 6], 8: [4] },
      goal: all(moves(OKAFOR, 'drift'), ({ view }) => {
        const okafor = soldierOf(view, OKAFOR);
        return isFighting(okafor) && isStill(okafor.velocity);
      }),
      quotes: [],
      debrief: 'The recoil cancelled his speed.',
    },
  ],
  learnt: {
    F9: 'A floater slides on every turn, until something stops him.',
    B17: 'With nobody to shoot at, Propel steers him the same way.',
  },
  lab: { rule: 'quality.task', inputs: { quality: 8, skill: 8, difficulty: 6 } },
};
