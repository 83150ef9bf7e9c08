import { soldierOf } from '../../battle/state.ts';
import { D20 } from '../../rulesets/d20/index.ts';
import { hitPointsOf } from '../../rulesets/d20/printed/sheet.ts';
import { HIT_DC } from '../../rulesets/d20/rules/check.ts';
import { location, PARTS, shieldOf } from '../../rulesets/d20/rules/location.ts';
import { severity, WOUND_FROM } from '../../rulesets/d20/rules/wound.ts';
import { burst, single } from '../commands.ts';
import { newsOf, worked } from '../figures.ts';
import { all, eventsOf, fires, isStruck } from '../goals.ts';
import type { Goal, Lesson, Upshot } from '../lesson.ts';
import { trooper } from '../scene.ts';

const [OKAFOR, BRANDT, SATO, VOLKOV] = [0, 1, 2, 3];

const pointsLost = (upshot: Upshot): string => newsOf(upshot, 'light', 'severe');

const dropsVolkovAtOnce: Goal = (upshot) => {
  const whole = hitPointsOf(soldierOf(upshot.view, VOLKOV).character);
  return eventsOf(upshot, 'rolled').some(
    ({ against, trace }) => against === VOLKOV && 'rule' in trace && Number(trace.outcome) >= whole,
  );
};

const FIRING_ROUND_COVER = { guard: { shield: 'full', exposed: true }, shift: 2 } as const;
const MID_TORSO = 14;
const LOCATED = worked(location, FIRING_ROUND_COVER, [MID_TORSO]);
const [STOPPED, STEERED] = ['The crate stops it', 'It is moved to the head'];

const SEVERITY = 6;
const HEROS_WOUND = worked(severity, [], [SEVERITY]);

export const HARD_D20: Lesson = {
  id: 'd20',
  title: D20.name,
  summary: 'Hit points, cover by body part, the location shift and bursts.',
  ruleset: D20,
  scene: {
    setting: 'ice',
    gravity: true,
    map: [
      '############',
      '#.......C..#',
      '#..........#',
      '#.C........#',
      '#..........#',
      '#..........#',
      '#..........#',
      '############',
    ],
    friends: [trooper('Okafor', 1, 3)],
    enemies: [trooper('Brandt', 8, 4), trooper('Sato', 9, 1), trooper('Volkov', 6, 6)],
  },
  steps: [
    {
      kind: 'drill',
      rule: 'H20',
      says: `A d20 plus skill must reach ${HIT_DC}, and the severity roll comes off the target’s hit points. Fire one shot at Brandt.`,
      order: single(BRANDT),
      replies: { [SATO]: [single(OKAFOR)] },
      dice: { 20: [11, 14, 3], 8: [SEVERITY] },
      goal: all(fires(OKAFOR, 'single'), isStruck(BRANDT)),
      debrief: pointsLost,
    },
    {
      kind: 'quiz',
      rule: 'H20',
      says: `Heroes take wounds instead: light from ${WOUND_FROM.light}, severe from ${WOUND_FROM.severe} and mortal from ${WOUND_FROM.mortal}. What would that hit have given a hero?`,
      choices: Object.keys(WOUND_FROM),
      answer: HEROS_WOUND.outcome,
      hint: `Its severity came to ${SEVERITY}.`,
      debrief: { text: 'Each wound then comes off his d20 rolls.', rolls: HEROS_WOUND.rolls },
    },
    {
      kind: 'drill',
      rule: 'H19',
      says: 'Sato fired, so his head, arms and shoulders are out of cover. Fire at him: any shot here may move its location roll by the shooter’s skill.',
      order: single(SATO),
      dice: { 20: [13, 17], 8: [8] },
      goal: all(fires(OKAFOR, 'single'), isStruck(SATO)),
      debrief: 'The shift took the hit off the crate.',
    },
    {
      kind: 'quiz',
      rule: 'H16',
      says: `The torso is ${PARTS.shoulders.upTo + 1} to ${PARTS.torso.upTo}, and Okafor may move the roll by ${FIRING_ROUND_COVER.shift}. What if it had been ${MID_TORSO}?`,
      choices: [STEERED, STOPPED],
      answer: shieldOf(FIRING_ROUND_COVER.guard, LOCATED.outcome) === 'full' ? STOPPED : STEERED,
      hint: 'That is the middle of the torso, a long way from any exposed part.',
      debrief: { text: 'No exposed part was in reach.', rolls: LOCATED.rolls },
    },
    {
      kind: 'challenge',
      rule: 'H9',
      says: `Drop Volkov with one attack. The d8 will show ${SEVERITY} again, and that was not enough for Brandt.`,
      hint: 'A burst adds to the severity, at the price of its recoil on the roll to hit.',
      solution: [burst(VOLKOV)],
      dice: { 20: [15, 14], 8: [SEVERITY] },
      goal: dropsVolkovAtOnce,
      debrief: pointsLost,
    },
  ],
  learnt: {
    H20: 'Troops have hit points, and heroes take wounds.',
    H19: 'Cover shields body parts, and skill steers a hit round it.',
    H9: 'A burst trades accuracy for severity.',
  },
  lab: {
    rule: 'd20.shot',
    inputs: { weapon: 'assault-rifle', skill: 2, squares: 8, armour: 'vest', cover: 'full' },
  },
};
