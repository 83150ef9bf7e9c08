import { hasGravity } from '../../grid/board.ts';
import { COMPASS, displacement, minus, plus, same } from '../../grid/square.ts';
import { bounce } from '../../grid/throw.ts';
import type { Arm } from '../../roster/arms.ts';
import type { FireMode } from '../../roster/weapons.ts';
import type { Action, Option, Situation } from '../action.ts';
import { changed } from '../apply.ts';
import { driftOf, THROW_RECOIL } from '../ballistics.ts';
import { hasOption, refuse } from '../command.ts';
import type { Change } from '../events.ts';
import { afterFlight } from '../flight.ts';
import { openFire } from '../gunfire.ts';
import { kickOf, takeKick } from '../kick.ts';
import type { Motion } from '../ruleset.ts';
import { afterAction } from '../spending.ts';
import type { Turn } from '../state.ts';

const WITH_GUN: Option = {
  id: 'gun',
  name: 'Fire the gun',
  help: `Fire at nothing, and move by the gun’s Recoil. Junk has Recoil ${THROW_RECOIL}.`,
};

/** How far junk is seen to fly. It hits nothing. */
const JUNK_FEET = 25;

/** A gun that he could fire at nothing, and what that does to his sheet and his turn. */
export interface Thruster {
  readonly gun: Arm;
  readonly mode: FireMode;
  readonly change?: Change;
  spend?(turn: Turn): Turn;
}

/** Throwing junk or firing at nothing, only to move (B17). It is aimed where he wants to go. */
export function propel<Sheet extends object>(
  motion: Motion,
  thrusterOf: (situation: Situation<Sheet>) => Thruster | undefined,
  pay: (situation: Situation<Sheet>) => Turn = ({ turn }) => afterAction(turn),
): Action<Sheet> {
  const usable = (situation: Situation<Sheet>): Thruster | undefined => {
    const thruster = thrusterOf(situation);
    return thruster && driftOf(thruster.gun) > 0 ? thruster : undefined;
  };
  return {
    id: 'propel',
    name: 'Propel',
    help: 'Throw junk or fire at nothing, to be thrown the other way. Point where he should go.',
    rule: 'B17',
    purpose: 'propel',
    aimedAt: 'square',
    offered: ({ view, soldier }) => !hasGravity(view.board, soldier.at),
    options: (situation) => (usable(situation) ? [WITH_GUN] : []),
    orders: ({ soldier }) => COMPASS.map((direction) => ({ at: plus(soldier.at, direction) })),
    plan(situation, order) {
      const { view, soldier } = situation;
      const { id, at } = soldier;
      if (!order.at || same(order.at, at))
        return refuse('no-target', 'Point the way he should go.');
      const away = minus(at, order.at);
      const toward = plus(at, away);
      const thruster = hasOption(order, WITH_GUN.id) ? usable(situation) : undefined;
      const recoil = thruster ? driftOf(thruster.gun) : THROW_RECOIL;
      const kick = kickOf(view, soldier, { toward, recoil, letGo: true });
      const text = thruster ? 'fires at nothing, to move' : 'throws junk, to move';
      return {
        title: thruster ? 'Fire at nothing' : 'Throw junk',
        after: afterFlight(motion, changed(soldier, thruster?.change ?? {}), kick?.flight ?? null),
        turn: thruster?.spend?.(pay(situation)) ?? pay(situation),
        kick,
        perform(referee) {
          referee.note(id, { cue: 'ready', label: 'Propel', text, rule: 'B17' });
          if (thruster) {
            if (thruster.change) referee.change(id, thruster.change);
            openFire(referee, id, thruster.gun, {
              mode: thruster.mode,
              from: at,
              toward,
              atNothing: true,
            });
          } else {
            const { flight } = bounce(view.board, at, plus(at, displacement(away, JUNK_FEET)));
            referee.emit({ type: 'thrown', soldier: id, item: 'junk', flight });
          }
          takeKick(referee, id, kick);
        },
      };
    },
  };
}
