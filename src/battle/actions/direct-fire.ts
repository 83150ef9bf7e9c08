import type { Board } from '../../grid/board.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { perObject } from '../../memo/per-object.ts';
import type { Action, Attack } from '../action.ts';
import { type Armed, directGun } from '../armed.ts';
import { driftOf, THROW_RECOIL } from '../ballistics.ts';
import { hasOption, isRefusal, type Refusal } from '../command.ts';
import { afterFlight } from '../flight.ts';
import { type Muzzle, openFire } from '../gunfire.ts';
import { kickOf, LET_GO, letGoOption, takeKick } from '../kick.ts';
import { type Mark, marksInSight, NO_MARK, whyNoMark } from '../marks.ts';
import type { Prospect } from '../prospect.ts';
import type { Motion } from '../ruleset.ts';
import { afterAction } from '../spending.ts';
import { revised, type Soldier } from '../state.ts';

/** One soldier with another in his sights. */
export interface Sighted<Sheet> extends Mark<Sheet> {
  readonly board: Board;
  readonly shooter: Soldier<Sheet>;
}

/** A way to attack at a distance, in a ruleset with no fire modes and no reactions. */
export interface RangedAttack<Sheet> extends Pick<Action<Sheet>, 'id' | 'name' | 'help' | 'rule'> {
  /** What he would use, or undefined when he has no such thing. */
  weaponOf(soldier: Soldier<Sheet>): (Muzzle & { readonly recoil: number }) | 'knife' | undefined;
  attack(sighted: Sighted<Sheet>): Attack<Sheet> | Refusal;
}

/** The gun in his hands, as `RangedAttack.weaponOf` gives it. */
export function gunInHand(soldier: Soldier<Armed>): ReturnType<RangedAttack<Armed>['weaponOf']> {
  const gun = directGun(soldier);
  return gun && { id: gun.id, mods: gun.mods, recoil: driftOf(gun) };
}

/** The attacks that one could make on the other from where they are, as a threat weighs them. */
export function rangedProspects<Sheet>(
  ways: readonly RangedAttack<Sheet>[],
  board: Board,
  shooter: Soldier<Sheet>,
  target: Soldier<Sheet>,
): Prospect[] {
  const line = lineOfFire(board, shooter, target);
  const prospects: Prospect[] = [];
  for (const way of ways) {
    const attack = line && way.weaponOf(shooter) && way.attack({ board, shooter, target, line });
    if (attack && !isRefusal(attack)) prospects.push(attack.prospect);
  }
  return prospects;
}

const marks = perObject(marksInSight);

/** An attack on an enemy in sight, and the drift after it. */
export function directFire<Sheet extends object>(
  motion: Motion,
  way: RangedAttack<Sheet>,
): Action<Sheet> {
  const { id, name, help, rule, weaponOf } = way;
  return {
    id,
    name,
    help,
    rule,
    purpose: 'shot',
    aimedAt: 'enemy',
    offered: ({ soldier }) => weaponOf(soldier) !== undefined,
    barred: (situation) => (marks(situation).length > 0 ? null : NO_MARK),
    options: letGoOption,
    orders: (situation) => marks(situation).map(({ target }) => ({ target: target.id })),
    plan(situation, order) {
      const { view, soldier, turn } = situation;
      const mark = marks(situation).find(({ target }) => target.id === order.target);
      const weapon = weaponOf(soldier);
      if (!mark || !weapon) return whyNoMark(situation, order);
      const attack = way.attack({ ...mark, board: view.board, shooter: soldier });
      if (isRefusal(attack)) return attack;
      const [from, toward] = [mark.line.origin, mark.target.at];
      const isThrown = weapon === 'knife';
      const recoil = isThrown ? THROW_RECOIL : weapon.recoil;
      const kick = kickOf(view, soldier, { toward, recoil, letGo: hasOption(order, LET_GO.id) });
      return {
        title: name,
        after: afterFlight(
          motion,
          isThrown ? soldier : revised(soldier, { flashed: true }),
          kick?.flight ?? null,
        ),
        turn: afterAction(turn),
        prospects: [attack.prospect],
        line: { from, to: toward },
        kick,
        perform(referee) {
          if (isThrown)
            referee.emit({
              type: 'thrown',
              soldier: soldier.id,
              item: weapon,
              flight: [from, toward],
            });
          else openFire(referee, soldier.id, weapon, { mode: 'single', from, toward });
          attack.resolve(referee);
          takeKick(referee, soldier.id, kick);
        },
      };
    },
  };
}
