import type { Action, Option, Situation } from '../../../battle/action.ts';
import { hasOption, isRefusal, refuse } from '../../../battle/command.ts';
import { afterFlight } from '../../../battle/flight.ts';
import { takeKick } from '../../../battle/kick.ts';
import type { Turn } from '../../../battle/state.ts';
import { hasGravity } from '../../../grid/board.ts';
import { COMPASS, displacement, minus, plus, same } from '../../../grid/square.ts';
import { bounce } from '../../../grid/throw.ts';
import { type Body, heldGun, withBody } from '../body.ts';
import { kickFrom, lacksRounds, plainMode, readyGun, spendRounds } from '../firing.ts';
import type { Gunplay } from '../gunplay.ts';
import { driftRecoil } from '../rules/shot.ts';
import { discharge } from '../shooting.ts';

const WITH_GUN: Option = {
  id: 'gun',
  name: 'Fire the gun',
  help: 'Fire at nothing, and move by the gun’s Recoil. Junk has Recoil 1.',
};

/** How far junk is seen to fly. It hits nothing. */
const JUNK_FEET = 25;

function canThrust({ soldier }: Situation<Body>): boolean {
  const gun = heldGun(soldier);
  const mode = plainMode(soldier);
  return !!gun && !!mode && !lacksRounds(soldier, mode) && driftRecoil(gun.id) > 0;
}

/** Throwing junk or firing at nothing, only to move (B17). It is aimed where he wants to go. */
export function propel<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  pay: (situation: Situation<Sheet>) => Turn,
): Action<Sheet> {
  return {
    id: 'propel',
    name: 'Propel',
    help: 'Throw junk or fire at nothing, to be thrown the other way. Point where he should go.',
    rule: 'B17',
    purpose: 'propel',
    aimedAt: 'square',
    offered: ({ view, soldier }) => !hasGravity(view.board, soldier.at),
    options: (situation) => (canThrust(situation) ? [WITH_GUN] : []),
    orders: ({ soldier }) => COMPASS.map((direction) => ({ at: plus(soldier.at, direction) })),
    plan(situation, order) {
      const { view, soldier } = situation;
      if (!order.at || same(order.at, soldier.at))
        return refuse('no-target', 'Point the way he should go.');
      const away = displacement(minus(soldier.at, order.at), JUNK_FEET);
      const toward = plus(soldier.at, minus(soldier.at, order.at));
      const mode = (hasOption(order, WITH_GUN.id) && plainMode(soldier)) || null;
      const gun = mode && readyGun(soldier, mode);
      if (gun && isRefusal(gun)) return gun;
      const trigger = { toward, from: soldier.at, mode: mode ?? 'single', letGo: true } as const;
      const kick = kickFrom(gunplay, view, soldier, { ...trigger, weapon: gun?.id ?? 'grenade' });
      const spent = gun
        ? withBody(soldier, spendRounds(soldier.sheet, gun, trigger.mode))
        : soldier;
      const text = gun ? 'fires at nothing, to move' : 'throws junk, to move';
      return {
        title: gun ? 'Fire at nothing' : 'Throw junk',
        after: afterFlight(gunplay.motion, spent, kick?.flight ?? null),
        turn: pay(situation),
        kick,
        perform(referee) {
          referee.note(soldier.id, { cue: 'ready', label: 'Propel', text, rule: 'B17' });
          if (gun) {
            discharge(gunplay, referee, soldier.id, { ...trigger, atNothing: true }, () => {});
            return;
          }
          const { flight } = bounce(view.board, soldier.at, plus(soldier.at, away));
          referee.emit({ type: 'thrown', soldier: soldier.id, item: 'junk', flight });
          takeKick(referee, soldier.id, kick);
        },
      };
    },
  };
}
