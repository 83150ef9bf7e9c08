import { soldierOf } from '../../battle/state.ts';
import { distance, includes, inMetres } from '../../grid/square.ts';
import { FUSED } from '../../rulesets/fused/index.ts';
import { squaresIn } from '../../scenario/area.ts';
import { burst, single } from '../commands.ts';
import { all, fires, isStruck, moves, standsOn } from '../goals.ts';
import type { Lesson } from '../lesson.ts';
import { trooper } from '../scene.ts';

const [OKAFOR, BRANDT, SATO] = [0, 1, 2];
const START = { x: 5, y: 4 };
const AIRLOCK = { x: 2, y: 6, width: 3, height: 1 };
const SUITED = { armour: 'spacesuit' } as const;

export const RECOIL: Lesson = {
  id: 'recoil',
  title: 'Recoil in zero g',
  summary: 'Every shot throws the shooter backwards. Use it.',
  ruleset: FUSED,
  scene: {
    setting: 'derelict',
    gravity: false,
    map: [
      '############',
      '#..........#',
      '#..........#',
      '#..........#',
      '#.:::::....#',
      '#..........#',
      '#..........#',
      '############',
    ],
    objectives: [
      {
        kind: 'hold',
        label: 'Reach the airlock',
        place: 'Airlock',
        area: AIRLOCK,
        sides: [1],
        needed: 1,
      },
    ],
    friends: [trooper('Okafor', START.x, START.y, SUITED)],
    enemies: [trooper('Brandt', 10, 4, SUITED), trooper('Sato', 3, 1, SUITED)],
  },
  steps: [
    {
      kind: 'drill',
      rule: 'B14',
      says: 'No gravity here. Okafor is on a rail and has not moved, so he is anchored: fire one shot at Brandt.',
      order: single(BRANDT),
      dice: { 20: [11, 3], 8: [3] },
      goal: all(fires(OKAFOR, 'single'), isStruck(BRANDT), standsOn(OKAFOR, START)),
      quotes: [],
      debrief: 'The anchor held. Any square by a wall or a crate would do as well.',
    },
    {
      kind: 'drill',
      rule: 'F11',
      says: ({ after }) =>
        `No anchor holds a burst. Fire one at Brandt: the violet ghost shows Okafor landing ${inMetres(distance(START, after.at))} back.`,
      order: burst(BRANDT),
      dice: { 20: [15, 12, 5], 8: [7, 8] },
      goal: all(fires(OKAFOR, 'burst'), isStruck(BRANDT)),
      quotes: [],
      debrief: 'Recoil is never rolled. He lands just where the ghost was.',
    },
    {
      kind: 'challenge',
      rule: 'B15',
      says: 'Recoil is a way to travel. Without moving first, fire so that it throws Okafor into the green airlock.',
      hint: 'Recoil must carry him there, straight away from his target. Sato is opposite the airlock, and no anchor holds a burst.',
      solution: [burst(SATO)],
      dice: { 20: [14, 7], 8: [4] },
      goal: all(moves(OKAFOR, 'drift'), ({ view }) =>
        includes(squaresIn(AIRLOCK), soldierOf(view, OKAFOR).at),
      ),
      quotes: [],
      debrief: 'Okafor rode the recoil in.',
    },
  ],
  learnt: {
    B14: 'Keep still on a handhold, and a single shot will not move you.',
    B15: 'Fire a burst, or fire after moving, and you are thrown straight back.',
  },
  lab: { rule: 'd20.drift', inputs: { weapon: 'assault-rifle', dx: 5, dy: 0 } },
};
