import type { Character, Quality, Skill } from '../../../roster/character.ts';
import { freeName } from '../../../scenario/names.ts';
import type { Squad } from '../../../squad/squad.ts';

/** A squad, and which of its soldiers is being worked on. Undo brings back both. */
export interface Work {
  readonly squad: Squad;
  readonly chosen: number;
}

function withSoldiers({ squad }: Work, soldiers: readonly Character[], chosen: number): Work {
  return { squad: { ...squad, soldiers }, chosen };
}

export function nextName({ soldiers }: Squad): string {
  return freeName(soldiers.map(({ name }) => name));
}

export function withChosen(work: Work, change: Partial<Character>): Work {
  const { squad, chosen } = work;
  const soldiers = squad.soldiers.map((each, place) =>
    place === chosen ? { ...each, ...change } : each,
  );
  return withSoldiers(work, soldiers, chosen);
}

/** The first to join is the hero, since the squads that he will meet have one. */
export function joined(work: Work, soldier: Character): Work {
  const { soldiers } = work.squad;
  return withSoldiers(
    work,
    [...soldiers, { ...soldier, hero: soldiers.length === 0 }],
    soldiers.length,
  );
}

export function copied(work: Work): Work {
  const original = work.squad.soldiers[work.chosen];
  return original ? joined(work, { ...original, name: nextName(work.squad) }) : work;
}

export function dismissed(work: Work): Work {
  const soldiers = work.squad.soldiers.toSpliced(work.chosen, 1);
  return withSoldiers(work, soldiers, Math.max(0, Math.min(work.chosen, soldiers.length - 1)));
}

export function moved(work: Work, by: -1 | 1): Work {
  const { squad, chosen } = work;
  const [soldier, neighbour] = [squad.soldiers[chosen], squad.soldiers[chosen + by]];
  if (!soldier || !neighbour) return work;
  return withSoldiers(
    work,
    squad.soldiers.with(chosen, neighbour).with(chosen + by, soldier),
    chosen + by,
  );
}

/** Making him the hero takes the part from whoever had it. */
export function withHero(work: Work, isHero: boolean): Work {
  const { squad, chosen } = work;
  const soldiers = squad.soldiers.map((each, place) => ({
    ...each,
    hero: place === chosen ? isHero : each.hero && !isHero,
  }));
  return withSoldiers(work, soldiers, chosen);
}

export function withLevel(soldier: Character, ability: Quality | Skill, level: number): Character {
  const { [ability]: _, ...others } = soldier.levels;
  return { ...soldier, levels: level === 0 ? others : { ...soldier.levels, [ability]: level } };
}
