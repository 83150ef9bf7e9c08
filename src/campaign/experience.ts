import { z } from 'zod';
import type { Earned } from '../battle/experience.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import {
  ABILITIES,
  type Character,
  HIGHEST_LEVEL,
  levelOf,
  nameOf,
  SKILLS,
  type Skill,
} from '../roster/character.ts';
import { counted } from '../words/amounts.ts';
import { listed } from '../words/phrases.ts';
import type { Hand } from './hand.ts';
import type { Scribe } from './journal.ts';
import { POINTS } from './schools/points.ts';
import type { Ability, Experience, Played, School } from './schools/school.ts';
import { TICKS } from './schools/ticks.ts';

export const NO_EXPERIENCE: Experience = { points: {}, free: 0 };

const count = z.int().min(0).max(9999);

export const experienceSchema: z.ZodType<Experience> = z.object({
  points: z.partialRecord(z.enum(ABILITIES), count),
  free: count,
});

export function schoolOf({ career }: Ruleset): School {
  return { points: POINTS, ticks: TICKS }[career.school];
}

function credited(hand: Hand, earned: Earned, school: School, scribe: Scribe): Hand {
  const skills = SKILLS.filter((skill) => earned[skill]);
  if (skills.length === 0) return hand;
  const points = { ...hand.experience.points };
  for (const skill of skills) points[skill] = (points[skill] ?? 0) + (earned[skill] ?? 0);
  const gains = skills.map(
    (skill) => `${counted(earned[skill] ?? 0, school.words.point)} on ${nameOf(skill)}`,
  );
  scribe.note(`${hand.character.name} earns ${listed(gains)}.`, school.rules.earning);
  return { ...hand, experience: { ...hand.experience, points } };
}

/** What he earned in a battle, and what he is given after it (Q36, U18, U19). */
export function afterGame(
  hand: Hand,
  game: Played & { readonly ruleset: Ruleset },
  scribe: Scribe,
): Hand {
  const school = schoolOf(game.ruleset);
  const { experience } = credited(hand, game.ruleset.career.earned(game.soldier), school, scribe);
  const free = experience.free + school.award(game, scribe);
  return { ...hand, experience: { ...experience, free } };
}

/** A major success in a task between battles is a point, or a tick (Q36, A29). */
export function afterMajor(hand: Hand, skill: Skill, ruleset: Ruleset, scribe: Scribe): Hand {
  return credited(hand, { [skill]: 1 }, schoolOf(ruleset), scribe);
}

/** The next level of one ability. */
export interface Advance {
  readonly ability: Ability;
  readonly level: number;
  readonly cost: number;
  /** The points that he could put to it. */
  readonly has: number;
  /** Where its cost would come from. Null stands for his free points. */
  readonly payment: readonly { readonly from: Ability | null; readonly points: number }[];
  readonly whyNot: string | null;
  readonly rule: string;
}

function advanceOf({ character, experience }: Hand, ability: Ability, school: School): Advance {
  const cost = school.cost(character, ability);
  const bar = school.bar(experience, ability);
  const purses = bar ? [] : [...school.sources(experience, ability), null];
  const payment: { from: Ability | null; points: number }[] = [];
  let has = 0;
  for (const from of purses) {
    const held = from ? (experience.points[from] ?? 0) : experience.free;
    const points = Math.min(held, cost - has);
    if (points > 0) payment.push({ from, points });
    has += held;
  }
  const short = has < cost ? `He needs ${counted(cost - has, 'more point')}.` : null;
  const level = levelOf(character, ability) + 1;
  return { ability, level, cost, has, payment, whyNot: bar ?? short, rule: school.rules.raising };
}

/** One for each ability that his ruleset can raise, and that is not yet at the highest level. */
export function advancesFor(hand: Hand, ruleset: Ruleset): Advance[] {
  const school = schoolOf(ruleset);
  return school.abilities
    .filter((ability) => levelOf(hand.character, ability) < HIGHEST_LEVEL)
    .map((ability) => advanceOf(hand, ability, school));
}

/** With one more level of an ability. Of a starred skill, it goes to his best speciality. */
export function raised(character: Character, ability: Ability): Character {
  const { levels, specialities = [] } = character;
  const level = levelOf(character, ability);
  const best = specialities.find((each) => each.skill === ability && each.level === level);
  if (!best) return { ...character, levels: { ...levels, [ability]: level + 1 } };
  const place = specialities.indexOf(best);
  return { ...character, specialities: specialities.with(place, { ...best, level: level + 1 }) };
}

/** Pays for a level, and gives it to him. It must be one that `advancesFor` allows. */
export function advance(hand: Hand, ability: Ability, ruleset: Ruleset, scribe: Scribe): Hand {
  const gain = advancesFor(hand, ruleset).find((each) => each.ability === ability);
  if (!gain || gain.whyNot) throw new Error(`${nameOf(ability)} cannot be raised`);
  const left = { ...hand.experience.points };
  let { free } = hand.experience;
  for (const { from, points } of gain.payment) {
    if (from) left[from] = (left[from] ?? 0) - points;
    else free -= points;
  }
  const kept = Object.entries(schoolOf(ruleset).settle(left, ability)).filter(([, held]) => held);
  const character = raised(hand.character, ability);
  const rating = ruleset.career.rating(character, ability);
  scribe.note(
    `${character.name} raises ${nameOf(ability)} to level ${gain.level} (${rating}), for ${gain.cost} points.`,
    gain.rule,
  );
  return { ...hand, character, experience: { points: Object.fromEntries(kept), free } };
}
