import { modifiers, signed } from '../../dice/modifier.ts';
import { upTo } from '../../numbers/range.ts';
import { bareCharacter } from '../../roster/bare.ts';
import type { Character } from '../../roster/character.ts';
import { raiseCost, skillNumber } from '../../rulesets/2d6/numbers.ts';
import { damageName } from '../../rulesets/2d6/rules/damage.ts';
import { gunneryRoll } from '../../rulesets/2d6/rules/dogfight.ts';
import { injuryPenalty, WORST_PENALTY } from '../../rulesets/2d6/rules/injury.ts';
import { listed } from '../../words/phrases.ts';
import { worked } from '../figures.ts';
import type { Quiz } from '../lesson.ts';

const MAXIMUM_DAMAGE = 42;

/** The damage at which each point of penalty begins. */
const THRESHOLDS = upTo(1, MAXIMUM_DAMAGE).filter(
  (damage) => injuryPenalty(damage, MAXIMUM_DAMAGE) > injuryPenalty(damage - 1, MAXIMUM_DAMAGE),
);

export const INJURY_QUIZ: Quiz = {
  kind: 'quiz',
  rule: 'U11',
  says: `Each sixth of his maximum damage that a soldier takes is −1 on his skills. With a maximum of ${MAXIMUM_DAMAGE}, how much damage brings −2?`,
  choices: ['12', String(THRESHOLDS[1]), '21'],
  answer: String(THRESHOLDS[1]),
  hint: `The first −1 comes at ${THRESHOLDS[0]}.`,
  debrief: {
    text: `The penalties begin at ${listed(THRESHOLDS)} damage, and stop at ${signed(-WORST_PENALTY)}.`,
    rolls: [],
  },
};

function marksman(level: number): Character {
  return bareCharacter('Okafor', { combat: 4, 'small-arms': level });
}

const PRESENT = skillNumber(marksman(4), 'small-arms');
const NEXT = skillNumber(marksman(5), 'small-arms');
const RAISE = raiseCost(marksman(4), 'small-arms');

export const RAISE_QUIZ: Quiz = {
  kind: 'quiz',
  rule: 'U20',
  says: `A pass of 3 or more ticks a skill, and between battles a ticked skill can be raised for as many points as its present SN. What does it cost to go from SN ${PRESENT} to ${NEXT}?`,
  choices: ['1', String(RAISE), String(NEXT)],
  answer: String(RAISE),
  hint: 'He pays for the SN that he has, not the one that he wants.',
  debrief: {
    text: `${RAISE} points, from its ticks and his awards, add 1 to both its level and its SN.`,
    rolls: [],
  },
};

const GUNS = { number: 10, damage: { dice: 3, modifiers: modifiers({ guns: 2 }) }, sets: 1 };

const THROWS = [
  [4, 4],
  [3, 4],
  [5, 1],
] as const;
const BARRAGE = THROWS.map((faces) => worked(gunneryRoll, { ...GUNS, sets: THROWS.length }, faces));
const BARRAGE_HITS = BARRAGE.filter(({ outcome }) => outcome.damage > 0).length;

export const BARRAGE_QUIZ: Quiz = {
  kind: 'quiz',
  rule: 'U25',
  says: `A fighter pilot rolls once for each set of guns, every roll at −1 for each set after the first. With SN ${GUNS.number} he fires ${THROWS.length} sets, and rolls ${listed(THROWS.map(([one, other]) => one + other))}: how many hit?`,
  choices: ['1', '2', '3'],
  answer: String(BARRAGE_HITS),
  hint: 'Lower the SN first. A roll that equals it fails.',
  debrief: {
    text: 'More guns, but every roll is harder.',
    rolls: BARRAGE.flatMap(({ rolls }) => rolls),
  },
};

const GLANCE = worked(gunneryRoll, GUNS, [5, 4]);
const FULL_HIT = worked(gunneryRoll, GUNS, [2, 2, 3, 4]);

export const GLANCE_QUIZ: Quiz = {
  kind: 'quiz',
  rule: 'U26',
  says: `A narrow pass only glances, for a point a die, and a wide one deals the most it can. What does a glance from ${damageName(GUNS.damage)} guns deal?`,
  choices: [String(GLANCE.outcome.damage), '5', String(FULL_HIT.outcome.damage)],
  answer: String(GLANCE.outcome.damage),
  hint: 'Count the dice, and leave out the bonus.',
  debrief: {
    text: `A glance deals ${GLANCE.outcome.damage}, and a wide pass ${FULL_HIT.outcome.damage}.`,
    rolls: [...GLANCE.rolls, ...FULL_HIT.rolls],
  },
};
