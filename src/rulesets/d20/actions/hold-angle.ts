import type { Action, Option } from '../../../battle/action.ts';
import { hasOption, isRefusal, refuse } from '../../../battle/command.ts';
import type { Prospect } from '../../../battle/prospect.ts';
import { afterAction } from '../../../battle/spending.ts';
import type { Soldier, Watch } from '../../../battle/state.ts';
import { knownEnemies } from '../../../battle/view.ts';
import { lineSquares } from '../../../grid/areas.ts';
import { minus } from '../../../grid/square.ts';
import { EM_ASSIST, emOption, hasMode, lacksRounds, plainMode, readyGun } from '../ammunition.ts';
import { type Body, withBody } from '../body.ts';
import { comesUp } from '../exposure.ts';
import { kickFrom, originFor } from '../firing.ts';
import type { Gunplay } from '../gunplay.ts';
import { lineAlong } from '../held-angle.ts';

const BURST: Option = {
  id: 'burst',
  name: 'Burst',
  help: 'Answer with a burst, not a single shot.',
};

/** Holding an angle: one attack on the first enemy exposed along a line (H11). */
export function holdAngle<Sheet extends Body>(gunplay: Gunplay<Sheet>): Action<Sheet> {
  return {
    id: 'hold',
    name: 'Hold angle',
    help: 'Watch a line until his next turn, and shoot first at an enemy who shows himself along it.',
    rule: 'H11',
    purpose: 'watch',
    aimedAt: 'square',
    offered: ({ soldier }) => plainMode(soldier) !== null,
    barred: ({ soldier }) => lacksRounds(soldier, plainMode(soldier) ?? 'single'),
    options: ({ soldier }) => [
      ...(hasMode(soldier, 'single') && hasMode(soldier, 'burst') ? [BURST] : []),
      ...emOption(soldier, plainMode(soldier) ?? 'single'),
    ],
    orders: ({ view, soldier }) =>
      [
        ...knownEnemies(view, soldier.side).map(({ at }) => at),
        ...view.mission.objectives.flatMap(({ squares }) => squares.slice(0, 1)),
      ].map((at) => ({ at })),
    plan({ view, soldier, turn }, order) {
      const toward = order.at ?? soldier.at;
      const origin = originFor(view.board, soldier, toward);
      if (isRefusal(origin)) return origin;
      const mode = hasOption(order, BURST.id) ? 'burst' : (plainMode(soldier) ?? 'single');
      const pull = { mode, em: hasOption(order, EM_ASSIST.id) };
      const gun = readyGun(soldier, pull);
      if (isRefusal(gun)) return gun;
      const squares = lineSquares(view.board, origin, toward);
      if (squares.length === 0) return refuse('no-line', 'A wall is in the way.');
      const watch: Watch = {
        owner: soldier.id,
        shape: 'line',
        mode,
        options: order.options ?? [],
        origin,
        toward,
        squares,
        knownTo: [soldier.side],
        caught: [],
        attacked: [],
      };
      // An Aim that is due lapses with this turn, before the shot can come.
      const shooter = withBody(soldier, { exposed: true, aim: null });
      const prospectOn = (enemy: Soldier<Sheet>): Prospect[] => {
        const line = lineAlong(view.board, watch, soldier, enemy);
        if (!line) return [];
        const target = withBody(enemy, { exposed: true });
        const shot = {
          field: view,
          shooter,
          target,
          line,
          weapon: gun.id,
          ...pull,
          through: false,
        };
        return [{ ...gunplay.shot(shot).prospect, when: 'later' }];
      };
      return {
        title: mode === 'burst' ? 'Hold angle, burst' : 'Hold angle',
        after: shooter,
        turn: afterAction(turn),
        prospects: knownEnemies(view, soldier.side).flatMap(prospectOn),
        watch,
        kick: kickFrom(gunplay, view, soldier, gun, { ...pull, toward, letGo: false }),
        remark: 'Nothing is fired unless an enemy sets it off. Holding an angle exposes him.',
        perform(referee) {
          if (!comesUp(gunplay, referee, soldier.id)) return;
          referee.change(soldier.id, { facing: minus(toward, soldier.at) });
          referee.note(soldier.id, {
            cue: 'ready',
            label: 'Watching',
            text: 'holds an angle',
            rule: 'H11',
          });
          referee.emit({ type: 'watchSet', watch });
        },
      };
    },
  };
}
