import type { Action } from '../../../battle/action.ts';
import { hasOption, isRefusal, refuse } from '../../../battle/command.ts';
import { afterFlight } from '../../../battle/flight.ts';
import { LET_GO } from '../../../battle/kick.ts';
import { seesSquare } from '../../../battle/seeing.ts';
import { afterAction } from '../../../battle/spending.ts';
import { enemiesOf, isFighting, otherSide, type Watch } from '../../../battle/state.ts';
import { knownEnemies } from '../../../battle/view.ts';
import { watchOf } from '../../../battle/watches.ts';
import { coneSquares } from '../../../grid/areas.ts';
import { isBesideCover, sheltersFacing } from '../../../grid/cover.ts';
import { same } from '../../../grid/square.ts';
import { EM_ASSIST, hasMode, lacksRounds, readyGun } from '../ammunition.ts';
import type { Body } from '../body.ts';
import { sweep, sweepOf } from '../cone.ts';
import { comesUp } from '../exposure.ts';
import { afterFiring, fireOptions, kickFrom, MODE_NAMES, originFor } from '../firing.ts';
import type { Gunplay } from '../gunplay.ts';
import { discharge } from '../shooting.ts';

const NO_COVER = refuse(
  'no-cover',
  'Blind fire is from cover: he needs some between him and the cone.',
);

const HELP = {
  auto: 'Fifteen rounds into a cone. Until his next turn it attacks each enemy exposed in it, once.',
  blind: 'Full auto over or round his cover, without showing himself, at a heavy penalty.',
};

/** Full auto into a cone, in the open or blind from cover (H10). */
export function fullAuto<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  mode: 'auto' | 'blind',
): Action<Sheet> {
  const exposed = mode === 'auto';
  return {
    id: mode,
    name: MODE_NAMES[mode],
    help: HELP[mode],
    rule: 'H10',
    purpose: 'cone',
    aimedAt: 'square',
    offered: ({ soldier }) => hasMode(soldier, mode),
    barred: ({ view, soldier }) =>
      lacksRounds(soldier, mode) ??
      (exposed || isBesideCover(view.board, soldier.at) ? null : NO_COVER),
    options: (situation) => fireOptions(gunplay, situation, mode),
    orders: ({ view, soldier }) => knownEnemies(view, soldier.side).map(({ at }) => ({ at })),
    plan({ view, soldier, turn }, order) {
      const toward = order.at ?? soldier.at;
      const origin = originFor(view.board, soldier, toward);
      if (isRefusal(origin)) return origin;
      const pull = { mode, em: hasOption(order, EM_ASSIST.id) };
      const gun = readyGun(soldier, pull);
      if (isRefusal(gun)) return gun;
      const isCovered =
        !same(origin, soldier.at) || sheltersFacing(view.board, soldier.at, toward).length > 0;
      if (!exposed && !isCovered) return NO_COVER;
      const watch: Watch = {
        owner: soldier.id,
        shape: 'cone',
        mode,
        options: order.options ?? [],
        origin,
        toward,
        knownTo: [soldier.side],
        caught: [],
        attacked: [],
        squares: coneSquares(view.board, origin, toward),
      };
      const trigger = { toward, from: origin, ...pull, letGo: hasOption(order, LET_GO.id) };
      const kick = kickFrom(gunplay, view, soldier, gun, trigger);
      return {
        title: MODE_NAMES[mode],
        after: afterFlight(gunplay.motion, afterFiring(soldier, gun, pull), kick?.flight ?? null),
        turn: afterAction(turn),
        prospects: enemiesOf(view, soldier.side).flatMap(
          (enemy) => sweepOf(gunplay, view, watch, enemy)?.prospect ?? [],
        ),
        watch,
        kick,
        perform(referee) {
          if (!comesUp(gunplay, referee, soldier.id, exposed)) return;
          discharge(gunplay, referee, soldier.id, trigger, () => {
            const enemy = otherSide(soldier.side);
            const isSeen = watch.squares.some((square) =>
              seesSquare(referee.battle(), enemy, square),
            );
            referee.emit({
              type: 'watchSet',
              watch: isSeen ? { ...watch, knownTo: [0, 1] } : watch,
            });
            for (const { id } of enemiesOf(referee.battle(), soldier.side)) {
              const laid = watchOf(referee.battle(), soldier.id);
              if (laid && isFighting(referee.soldier(id))) sweep(gunplay, referee, laid, id);
            }
          });
        },
      };
    },
  };
}
