import { type Board, withinArmsReach } from '../../grid/board.ts';
import type { Skill } from '../../roster/character.ts';
import { type BladeId, bestBlade, bladeName } from '../../roster/kit.ts';
import type { Action, Attack, Option, Situation } from '../action.ts';
import { changed } from '../apply.ts';
import { type Armed, heldGun } from '../armed.ts';
import { hasOption, refuse } from '../command.ts';
import type { Prospect } from '../prospect.ts';
import { afterAction } from '../spending.ts';
import { enemiesOf, isFighting, isVehicle, type Soldier } from '../state.ts';
import type { Exposure } from '../watches.ts';

const BARE_HANDS: Option = {
  id: 'unarmed',
  name: 'Bare hands',
  help: 'Fight with Unarmed Combat, not the blade.',
};

/** One soldier's blade or fist on another. */
export interface Swing<Sheet> {
  readonly attacker: Soldier<Sheet>;
  readonly target: Soldier<Sheet>;
  readonly weapon: BladeId | 'unarmed';
}

/** The joins by which a ruleset makes close combat its own. */
export interface Brawling<Sheet> {
  readonly rule: string;
  readonly help: string;
  readonly remark?: string;
  readonly exposure?: Exposure<Sheet>;
  bladeOf(soldier: Soldier<Sheet>): BladeId | undefined;
  swing(swing: Swing<Sheet>): Attack<Sheet>;
}

export function meleeSkill(weapon: BladeId | 'unarmed'): Skill {
  return weapon === 'unarmed' ? 'unarmed-combat' : 'melee';
}

/** His best blade, in a ruleset where he never loses one. */
export function carriedBlade(soldier: Soldier<Armed>): BladeId | undefined {
  return bestBlade(soldier.character.kit, heldGun(soldier));
}

function isWithinReach(
  board: Board,
  attacker: Soldier<unknown>,
  target: Soldier<unknown>,
): boolean {
  return !isVehicle(target) && withinArmsReach(board, attacker.at, target.at);
}

/** The blow that one could strike the other from where they are, as a threat weighs it. */
export function meleeProspects<Sheet>(
  brawling: Brawling<Sheet>,
  board: Board,
  attacker: Soldier<Sheet>,
  target: Soldier<Sheet>,
): Prospect[] {
  if (!isWithinReach(board, attacker, target)) return [];
  return [
    brawling.swing({ attacker, target, weapon: brawling.bladeOf(attacker) ?? 'unarmed' }).prospect,
  ];
}

function opponents<Sheet>({ view, soldier }: Situation<Sheet>): Soldier<Sheet>[] {
  return enemiesOf(view, soldier.side).filter((enemy) => isWithinReach(view.board, soldier, enemy));
}

/** Close combat with a neighbour (B21). */
export function meleeAction<Sheet extends object>(brawling: Brawling<Sheet>): Action<Sheet> {
  const { rule, help, remark, exposure, bladeOf } = brawling;
  return {
    id: 'melee',
    name: 'Melee',
    help,
    rule,
    purpose: 'melee',
    aimedAt: 'enemy',
    offered: (situation) => opponents(situation).length > 0,
    options: ({ soldier }) => (bladeOf(soldier) ? [BARE_HANDS] : []),
    orders: (situation) => opponents(situation).map(({ id }) => ({ target: id })),
    plan(situation, order) {
      const { view, soldier, turn } = situation;
      const target = opponents(situation).find(({ id }) => id === order.target);
      if (!target) return refuse('out-of-reach', 'That enemy is not beside him.');
      const weapon = (!hasOption(order, BARE_HANDS.id) && bladeOf(soldier)) || 'unarmed';
      const { prospect, backlash } = brawling.swing({ attacker: soldier, target, weapon });
      return {
        title: `Melee, ${bladeName(weapon)}`,
        after: changed(soldier, exposure?.change ?? {}),
        turn: afterAction(turn),
        prospects: backlash ? [prospect, backlash] : [prospect],
        line: { from: soldier.at, to: target.at },
        ...(remark && { remark }),
        perform(referee) {
          if (exposure && !exposure.comesUp(referee, soldier.id)) return;
          const now = referee.soldier(target.id);
          referee.emit({ type: 'swung', soldier: soldier.id, weapon, toward: target.at });
          // A reaction shot's recoil may have carried him out of reach.
          if (!isFighting(now) || !isWithinReach(view.board, soldier, now)) return;
          brawling
            .swing({ attacker: referee.soldier(soldier.id), target: now, weapon })
            .resolve(referee);
        },
      };
    },
  };
}
