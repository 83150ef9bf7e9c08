import { AIM_BONUS, ROUNDS_FIRED } from '../../rulesets/d20/rules/shot.ts';
import { FUSED } from '../../rulesets/fused/index.ts';
import { burst, moveTo, single } from '../commands.ts';
import { woundChance } from '../figures.ts';
import { all, eventsOf, fires, isNoted, isStruck } from '../goals.ts';
import type { Lesson } from '../lesson.ts';
import { trooper } from '../scene.ts';

const [OKAFOR, BRANDT, SATO, VOLKOV] = [0, 1, 2, 3];
const SATO_FIRES = { [SATO]: [single(OKAFOR)] };

export const FIRE_MODES: Lesson = {
  id: 'fire-modes',
  title: 'Bursts, aim and held angles',
  summary: 'Three ways to make a shot count.',
  ruleset: FUSED,
  scene: {
    setting: 'foundry',
    gravity: true,
    map: [
      '############',
      '#.......C..#',
      '#..........#',
      '#.C.....####',
      '#.......#..#',
      '#..........#',
      '#.......#..#',
      '#.......#..#',
      '############',
    ],
    friends: [trooper('Okafor', 1, 3)],
    enemies: [trooper('Brandt', 5, 7), trooper('Sato', 9, 1), trooper('Volkov', 10, 4)],
  },
  steps: [
    {
      kind: 'drill',
      rule: 'H9',
      says: `A burst of ${ROUNDS_FIRED.burst} rounds is harder to land, but wounds worse. Choose Burst, and fire at Brandt.`,
      order: burst(BRANDT),
      replies: SATO_FIRES,
      dice: { 20: [13, 12, 3, 2], 8: [6, 7, 2], 4: [3], 10: [6] },
      goal: all(fires(OKAFOR, 'burst'), isStruck(BRANDT)),
      debrief: 'Recoil came off the roll to hit, and the burst added to the wound.',
    },
    {
      kind: 'drill',
      rule: 'H12',
      says: `Sato showed himself to fire back. Choose Aim: it takes this turn, and gives +${AIM_BONUS} on the next.`,
      order: { action: 'aim', target: SATO },
      replies: SATO_FIRES,
      dice: { 20: [4], 8: [3], 4: [1], 10: [5] },
      goal: (upshot) => eventsOf(upshot, 'noted').some(({ note }) => note.rule === 'H12'),
    },
    {
      kind: 'drill',
      rule: 'F2',
      says: (plan) =>
        `An aimed hit can also be steered round cover. Fire at Sato, at ${woundChance(plan)} to wound.`,
      order: single(SATO),
      dice: { 20: [5, 17, 7], 8: [8] },
      goal: all(fires(OKAFOR, 'single'), isStruck(SATO)),
      debrief: 'Without Aim, that roll would have missed.',
    },
    {
      kind: 'challenge',
      rule: 'H11',
      says: 'Volkov is about to rush through the doorway. Hold angle fires on whoever crosses a line: lay one to catch him.',
      hint: 'Choose Hold angle, then click the doorway or the floor just outside it.',
      solution: [{ action: 'hold', at: { x: 7, y: 5 } }],
      replies: { [VOLKOV]: [moveTo({ x: 6, y: 5 })] },
      dice: { 20: [16, 14, 8], 8: [8] },
      goal: isNoted(OKAFOR, 'alert'),
      debrief: 'Volkov met the line, and Okafor fired out of turn.',
    },
  ],
  learnt: {
    H9: 'Bursts beat armour.',
    H12: 'Aim beats cover.',
    H11: 'A held angle shoots first at whoever shows himself along it.',
  },
  lab: {
    rule: 'fused.shot',
    inputs: {
      weapon: 'assault-rifle',
      skill: 3,
      squares: 6,
      mode: 'burst',
      armour: 'vest',
      quality: 8,
    },
  },
};
