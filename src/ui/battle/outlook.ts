import type { Plan, Situation } from '../../battle/action.ts';
import { check, suppose } from '../../battle/check.ts';
import { isRefusal } from '../../battle/command.ts';
import { slideOf } from '../../battle/flight.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { makesOut } from '../../battle/seeing.ts';
import { type Field, isActive, isFighting, type Soldier } from '../../battle/state.ts';
import { knownEnemies } from '../../battle/view.ts';
import { lineOfFire } from '../../grid/cover.ts';
import type { Flight } from '../../grid/drift.ts';
import type { Cover } from '../../grid/terrain.ts';
import { chanceOfHarm, usualAttack } from './preview.ts';

/** An enemy who will have a line to the square where a plan leaves a soldier. */
export interface Onlooker {
  readonly enemy: Soldier;
  readonly lastSeen: boolean;
  /** It is too dark for him to make the soldier out. */
  readonly blind: boolean;
  /** Null is a flank. */
  readonly cover: Cover | null;
  /** The chance to wound him from there, if the turn still has an attack that can. */
  readonly woundChance: number | null;
}

/** How things will stand once a plan is carried out. */
export interface Outlook {
  readonly onlookers: readonly Onlooker[];
  /** The slide in store at the start of his next turn. */
  readonly slide: (Flight & { readonly danger: boolean }) | null;
}

/** Where a floater's momentum will take him next, and whether that will hurt or lose him. */
export function slideInStore(ruleset: Ruleset, field: Field, soldier: Soldier): Outlook['slide'] {
  const slide = slideOf(field, soldier);
  return slide && { ...slide, danger: slide.end === 'adrift' || ruleset.isCrash(slide) };
}

const outlooks = new WeakMap<Plan, Outlook>();

/** The board and the panel both ask, and get one answer. */
export function outlookOf(ruleset: Ruleset, situation: Situation, plan: Plan): Outlook {
  const outlook = outlooks.get(plan) ?? lookAhead(ruleset, situation, plan);
  outlooks.set(plan, outlook);
  return outlook;
}

function lookAhead(ruleset: Ruleset, situation: Situation, plan: Plan): Outlook {
  if (!isFighting(plan.after)) return { onlookers: [], slide: null };
  const next = suppose(situation, plan);
  const { view, soldier } = next;
  const attack = plan.turn.actions > 0 ? usualAttack(ruleset, next) : undefined;
  const onlookers = knownEnemies(view, soldier.side).flatMap((enemy): Onlooker[] => {
    const line = lineOfFire(view.board, enemy, soldier);
    if (!line || !isActive(enemy)) return [];
    const shot = attack && check(ruleset, next, { action: attack.id, target: enemy.id });
    const prospect = shot && !isRefusal(shot) ? shot.prospects?.[0] : undefined;
    const woundChance = prospect ? chanceOfHarm(prospect) : null;
    return [
      {
        enemy,
        woundChance,
        blind: !makesOut(view.board, enemy, soldier),
        cover: line.shelter,
        lastSeen: view.markers.includes(enemy),
      },
    ];
  });
  return {
    onlookers,
    slide: slideInStore(ruleset, view, soldier),
  };
}
