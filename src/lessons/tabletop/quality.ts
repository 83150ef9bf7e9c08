import type { Command } from '../../battle/command.ts';
import type { SoldierId } from '../../battle/state.ts';
import { QUALITY } from '../../rulesets/quality/index.ts';
import { behindCover } from '../../rulesets/quality/rules/damage.ts';
import { ARMOUR_DIE, multipliedDie, POWER } from '../../rulesets/quality/rules/gear.ts';
import { END_TURN, moveTo } from '../commands.ts';
import { newsOf } from '../figures.ts';
import { all, fires, isStruck } from '../goals.ts';
import type { Lesson, Upshot } from '../lesson.ts';
import { trooper } from '../scene.ts';
import { BEAM_QUIZ, HEAVY_CLASS, HEAVY_QUIZ, MMG_QUIZ } from './quality-quizzes.ts';

const [OKAFOR, REYES, TURRET, BRANDT, SATO, VOLKOV, IVES] = [0, 1, 2, 3, 4, 5, 6];

const fireAt = (target: SoldierId): Command => ({ action: 'fire', target });
const woundsOf = (upshot: Upshot): string => newsOf(upshot, 'light', 'severe', 'mortal');

const IN_THE_OPEN = { ...POWER.amr, armour: ARMOUR_DIE['heavy-exoskeleton'] };
const IN_COVER = behindCover(IN_THE_OPEN, 'soft');
const impactOf = ({ impact, multiplier }: typeof IN_COVER): string =>
  multipliedDie(impact, multiplier);

export const QUALITY_DICE: Lesson = {
  id: 'quality',
  title: QUALITY.name,
  summary: 'Opposed dice, impact against armour, heavy weapons and ship’s beams.',
  ruleset: QUALITY,
  scene: {
    setting: 'surface',
    gravity: true,
    map: [
      '############',
      '#..........#',
      '#.......C..#',
      '#..........#',
      '#..........#',
      '#........c.#',
      '#..........#',
      '#..........#',
      '############',
    ],
    friends: [trooper('Okafor', 4, 3), trooper('Reyes', 2, 5, { weapons: [{ id: 'amr' }] })],
    vehicles: [
      {
        name: 'Turret',
        kind: 'turret',
        at: { x: 2, y: 7 },
        levels: { combat: 3, 'vehicle-weapons': 3 },
        fireControl: 8,
        gun: { id: 'autocannon', size: HEAVY_CLASS },
      },
    ],
    enemies: [
      trooper('Brandt', 8, 4),
      trooper('Sato', 10, 5, { armour: 'heavy-exoskeleton' }),
      trooper('Volkov', 9, 7, { armour: 'medium-armour' }),
      trooper('Ives', 9, 2),
    ],
  },
  steps: [
    {
      kind: 'drill',
      rule: 'Q13',
      says: 'Your two dice roll against the range die: one higher suppresses, and both higher damage. Fire Okafor’s rifle at Brandt.',
      order: fireAt(BRANDT),
      replies: { [OKAFOR]: [END_TURN] },
      dice: { 8: [6, 5, 7], 4: [2], 6: [4], 10: [10, 5] },
      goal: all(fires(OKAFOR), isStruck(BRANDT)),
      debrief: (upshot) =>
        `An impact that beats the armour roll wounds, and twice over if it doubles it. ${woundsOf(upshot)}`,
    },
    MMG_QUIZ,
    {
      kind: 'drill',
      rule: 'Q15',
      says: `Cover raises the armour die, but Sato’s d${IN_THE_OPEN.armour} can go no higher. Fire Reyes’s ${impactOf(IN_THE_OPEN)} rifle at him, and see what gives.`,
      order: fireAt(SATO),
      replies: { [REYES]: [END_TURN] },
      dice: { 8: [7, 5, 6], 4: [3], 6: [2], 12: [9], 10: [7] },
      goal: all(fires(REYES), isStruck(SATO)),
      debrief: `The impact die shifted down instead: ${impactOf(IN_COVER)} against d${IN_COVER.armour}.`,
    },
    {
      kind: 'drill',
      rule: 'Q26',
      says: `A heavy weapon deals its class in wounds even if armour holds. Fire the turret’s class ${HEAVY_CLASS} gun at Volkov.`,
      order: { action: 'fire-mount', target: VOLKOV },
      replies: { [TURRET]: [END_TURN] },
      dice: { 8: [6, 4, 8, 3, 5], 4: [1] },
      goal: all(fires(TURRET), isStruck(VOLKOV)),
      debrief: (upshot) => `The armour held. ${woundsOf(upshot)}`,
    },
    HEAVY_QUIZ,
    BEAM_QUIZ,
    {
      kind: 'challenge',
      rule: 'Q9',
      says: 'Ives’s crate adds a cover die that your dice must beat too, and it will roll high. Use Okafor’s two actions to wound him.',
      hint: 'Spend one action moving round the crate, until the preview shows no cover die. Fire with the other.',
      solution: [moveTo({ x: 9, y: 4 }), fireAt(IVES)],
      dice: { 8: [6, 5, 7], 4: [3], 6: [5], 10: [9, 4] },
      goal: isStruck(IVES, 'wound'),
      debrief: woundsOf,
    },
  ],
  learnt: {
    Q5: 'Count how many of your two dice beat the other side’s.',
    Q14: 'Each impact die is read against one armour roll.',
    Q7: 'A die that cannot shift up shifts the opposing one down.',
  },
  lab: { rule: 'quality.damage', inputs: { impact: 12, firepowerDie: 10, armour: 6 } },
};
