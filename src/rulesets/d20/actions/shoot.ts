import type { Action, Option, Situation } from '../../../battle/action.ts';
import { hasOption, isRefusal, refuse } from '../../../battle/command.ts';
import { afterFlight } from '../../../battle/flight.ts';
import { LET_GO } from '../../../battle/kick.ts';
import { discernedEnemies, type Mark, NO_MARK, whyNoMark } from '../../../battle/marks.ts';
import type { Referee } from '../../../battle/referee.ts';
import { isSurveyed } from '../../../battle/seeing.ts';
import { afterAction } from '../../../battle/spending.ts';
import { isFighting, otherSide, type Soldier } from '../../../battle/state.ts';
import { signed } from '../../../dice/modifier.ts';
import { lineOfFireUnseen } from '../../../grid/cover.ts';
import type { Square } from '../../../grid/square.ts';
import { perObject } from '../../../memo/per-object.ts';
import { EM_ASSIST, hasMode, lacksRounds, readyGun } from '../ammunition.ts';
import { type Body, withBody } from '../body.ts';
import { comesUp } from '../exposure.ts';
import { afterFiring, fireOptions, firesIntoCover, kickFrom, MODE_NAMES } from '../firing.ts';
import type { Gunplay } from '../gunplay.ts';
import { asFacedBy } from '../protection.ts';
import { BURST_WOUND, THROUGH_WOUND } from '../rules/shot.ts';
import { fireOn } from '../shooting.ts';

const THROUGH: Option = {
  id: 'through',
  name: 'Through cover',
  help: `Shoot through soft cover for ${signed(THROUGH_WOUND)} wound: full counts as partial, and partial as none.`,
};

interface Known<Sheet> extends Mark<Sheet> {
  /** False for a last-seen marker, which he may have left. */
  readonly seen: boolean;
}

/** Every enemy whose square is known and in a line of fire (F5, H18, A5). */
export function marksOf<Sheet extends Body>({ view, soldier }: Situation<Sheet>): Known<Sheet>[] {
  const mark = (target: Soldier<Sheet>, seen: boolean): Known<Sheet>[] => {
    const line = lineOfFireUnseen(view.board, soldier, target.at);
    if (!line) return [];
    const faced = seen
      ? asFacedBy(view.board, soldier, target)
      : withBody(target, { exposed: false });
    return [{ target: faced, line, seen }];
  };
  return [
    ...discernedEnemies(view, soldier.side).flatMap((enemy) => mark(enemy, true)),
    ...view.markers
      .filter(({ at }) => !isSurveyed(view, soldier.side, at))
      .flatMap((marker) => mark(marker, false)),
  ];
}

const marks = perObject(marksOf);

/** A single shot or a burst (H9). */
export function shoot<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  mode: 'single' | 'burst',
): Action<Sheet> {
  return {
    id: mode,
    name: mode === 'single' ? 'Single' : 'Burst',
    help:
      mode === 'single'
        ? 'One round, with no modifier.'
        : `Three rounds as one attack: ${signed(BURST_WOUND)} to wound, and Recoil taken from the roll to hit.`,
    rule: 'H9',
    purpose: 'shot',
    aimedAt: 'enemy',
    offered: ({ soldier }) => hasMode(soldier, mode),
    barred: (situation) =>
      lacksRounds(situation.soldier, mode) ?? (marks(situation).length > 0 ? null : NO_MARK),
    options: (situation) => [
      ...(marks(situation).some(({ line }) => line.shelter?.soft) ? [THROUGH] : []),
      ...fireOptions(gunplay, situation, mode),
    ],
    orders: (situation) => marks(situation).map(({ target }) => ({ target: target.id })),
    plan(situation, order) {
      const { view, soldier, turn } = situation;
      const mark = marks(situation).find(({ target }) => target.id === order.target);
      if (!mark) return whyNoMark(situation, order);
      const { target, line } = mark;
      const pull = { mode, em: hasOption(order, EM_ASSIST.id) };
      const gun = firesIntoCover(view.board, soldier, target.at) ?? readyGun(soldier, pull);
      if (isRefusal(gun)) return gun;
      const through = hasOption(order, THROUGH.id);
      if (through && !line.shelter?.soft) {
        return refuse('no-cover', 'Only soft cover can be shot through.');
      }
      const trigger = {
        toward: target.at,
        from: line.origin,
        ...pull,
        letGo: hasOption(order, LET_GO.id),
      };
      const kick = kickFrom(gunplay, view, soldier, gun, trigger);
      const engagement = {
        field: view,
        shooter: soldier,
        target,
        line,
        weapon: gun.id,
        ...pull,
        through,
        seen: mark.seen,
      };
      const futile = gunplay.whyNot?.(engagement);
      if (futile) return futile;
      return {
        title: MODE_NAMES[mode],
        after: afterFlight(gunplay.motion, afterFiring(soldier, gun, pull), kick?.flight ?? null),
        turn: afterAction(turn),
        prospects: [gunplay.shot(engagement).prospect],
        line: { from: line.origin, to: target.at },
        kick,
        ...(!mark.seen && {
          remark: 'He was last seen here. These odds hold only if he still is.',
        }),
        perform(referee) {
          if (!comesUp(gunplay, referee, soldier.id)) return;
          const toward = followed(referee, mark);
          const from = lineOfFireUnseen(
            referee.battle().board,
            referee.soldier(soldier.id),
            toward,
          );
          if (from)
            fireOn(gunplay, referee, soldier.id, {
              ...trigger,
              toward,
              from: from.origin,
              through,
            });
          else
            referee.note(soldier.id, {
              cue: 'falter',
              label: 'No shot',
              text: 'has lost the shot',
              rule: 'H11',
            });
        },
      };
    },
  };
}

/** Where to fire now: a target who shot first may have drifted, in sight or out of it. */
function followed(referee: Referee<Body>, { target, seen }: Known<Body>): Square {
  const now = referee.soldier(target.id);
  const inSight = referee.battle().intel[otherSide(now.side)].seen.includes(now.id);
  return seen && inSight && isFighting(now) ? now.at : target.at;
}
