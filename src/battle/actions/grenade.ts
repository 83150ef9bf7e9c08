import type { Call } from '../../dice/call.ts';
import { chanceThat, mapOdds, type Odds } from '../../dice/odds.ts';
import { percent } from '../../dice/percent.ts';
import { blastSquares, hasOpenAir } from '../../grid/areas.ts';
import { type Board, hasGravity, onBoard, traitsAt } from '../../grid/board.ts';
import { vantagesOf } from '../../grid/sight.ts';
import { isStill, type Square, same, stepsBetween, type Vector } from '../../grid/square.ts';
import { aimToReach, bounce, scatter, type Toss } from '../../grid/throw.ts';
import type { Arm } from '../../roster/arms.ts';
import type { Action, Situation } from '../action.ts';
import { changed } from '../apply.ts';
import { type Armed, heldGun } from '../armed.ts';
import { driftOf, THROW_RECOIL } from '../ballistics.ts';
import { type Blasting, blastProspects, explode } from '../blast.ts';
import { hasOption, isRefusal, type Refusal, refusalIn, refuse } from '../command.ts';
import type { Change } from '../events.ts';
import { afterFlight } from '../flight.ts';
import { giveAway } from '../gunfire.ts';
import { kickOf, LET_GO, letGoOption, takeKick } from '../kick.ts';
import type { RollLine } from '../prospect.ts';
import type { Referee } from '../referee.ts';
import type { Motion } from '../ruleset.ts';
import { afterAction } from '../spending.ts';
import type { Soldier } from '../state.ts';
import { knownEnemies } from '../view.ts';
import type { Exposure } from '../watches.ts';

export type Explosive = 'grenade' | 'grenade-launcher';

const WORDS = {
  grenade: { id: 'grenade', name: 'Grenade', purpose: 'throws a grenade' },
  'grenade-launcher': { id: 'launch', name: 'Launch', purpose: 'launches a grenade' },
} as const;

/** The roll that puts a grenade on its square, as the displacement by which it misses. */
interface Lob<Sheet> {
  readonly odds: Odds<Vector>;
  readonly roll: RollLine;
  readonly call: Call;
  attempt(referee: Referee<Sheet>, purpose: string): Vector;
}

/** The joins by which a ruleset makes grenades its own. */
export interface Grenadier<Sheet> {
  readonly motion: Motion;
  readonly rule: string;
  readonly blasting: Blasting<Sheet>;
  lob(
    board: Board,
    thrower: Soldier<Sheet>,
    weapon: Explosive,
    toward: Square,
  ): Lob<Sheet> | Refusal;
  /** What firing the launcher in his hands takes from his sheet, or why he cannot. */
  launch?(soldier: Soldier<Sheet>): Change | Refusal;
  readonly exposure?: Exposure<Sheet>;
}

/** The flight of a grenade that goes as meant: lobbed over cover, or bounced in zero g (H13, B18). */
function tossOf(board: Board, soldier: Soldier<unknown>, aim: Square | undefined): Toss | Refusal {
  if (!aim || same(aim, soldier.at))
    return refuse('no-target', 'Pick a square other than his own.');
  if (hasGravity(board, soldier.at)) {
    const from = vantagesOf(board, soldier).find(({ at }) => hasOpenAir(board, at, aim));
    if (from && onBoard(board, aim) && !traitsAt(board, aim).tall)
      return { flight: [from.at, aim], end: aim };
    return refuse('no-line', 'A wall is in the way of the throw.');
  }
  const isNear = stepsBetween(soldier.at, aim) <= board.width + board.height;
  const toss = isNear ? bounce(board, soldier.at, aim) : null;
  return toss && onBoard(board, toss.end) ? toss : refuse('pointless', 'It would fly off the map.');
}

/** Further off the map than any scatter goes. */
const ROW_STRIDE = 4096;

function keyOf({ x, y }: Square): number {
  return y * ROW_STRIDE + x;
}

function aimFor({ view, soldier }: Situation<unknown>, pointed: Square): Square {
  if (hasGravity(view.board, soldier.at)) return pointed;
  return aimToReach(view.board, soldier.at, pointed) ?? pointed;
}

/** A grenade, thrown or fired from a launcher (H13, H14). */
export function grenade<Sheet extends Armed>(
  grenadier: Grenadier<Sheet>,
  weapon: Explosive,
): Action<Sheet> {
  const { id, name, purpose } = WORDS[weapon];
  const { motion, blasting, exposure } = grenadier;
  const launcherOf = (soldier: Soldier<Sheet>): Arm | undefined =>
    weapon === 'grenade' ? undefined : heldGun(soldier);
  const afterUse = (soldier: Soldier<Sheet>): Change | Refusal => {
    const { grenades } = soldier.sheet;
    if (weapon !== 'grenade') return grenadier.launch?.(soldier) ?? {};
    return grenades > 0
      ? { sheet: { grenades: grenades - 1 } }
      : refuse('no-ammunition', 'He has no grenades left.');
  };
  return {
    id,
    name,
    help: 'A blast of 3 × 3 squares that ignores cover. In zero g it flies straight and bounces off walls.',
    rule: grenadier.rule,
    purpose: 'blast',
    aimedAt: 'square',
    offered: ({ soldier }) =>
      weapon === 'grenade' ? soldier.character.grenades > 0 : heldGun(soldier)?.id === weapon,
    barred: ({ soldier }) => refusalIn(afterUse(soldier)),
    options: letGoOption,
    orders: (situation) =>
      knownEnemies(situation.view, situation.soldier.side).map(({ at }) => ({
        at: aimFor(situation, at),
      })),
    aimFor,
    plan({ view, soldier, turn }, order) {
      const { board } = view;
      const toward = order.at ?? soldier.at;
      const toss = tossOf(board, soldier, toward);
      if (isRefusal(toss)) return toss;
      const used = afterUse(soldier);
      if (isRefusal(used)) return used;
      const lob = grenadier.lob(board, soldier, weapon, toward);
      if (isRefusal(lob)) return lob;
      const launcher = launcherOf(soldier);
      const recoil = launcher ? driftOf(launcher) : THROW_RECOIL;
      const kick = kickOf(view, soldier, { toward, recoil, letGo: hasOption(order, LET_GO.id) });
      const fired = changed(soldier, launcher ? { ...used, flashed: true } : used);
      const shown = changed(fired, exposure?.change ?? {});
      const after = afterFlight(motion, shown, kick?.flight ?? null);
      const soldiers = [
        ...view.soldiers.map((each) => (each.id === after.id ? after : each)),
        ...view.markers,
      ];
      const bursts = mapOdds(lob.odds, (by) => scatter(board, toss.end, by), keyOf);
      const charge = { field: { board, soldiers }, thrower: after, weapon };
      return {
        title: name,
        after,
        turn: afterAction(turn),
        prospects: blastProspects(blasting, charge, { bursts, roll: lob.roll }),
        blast: { flight: toss.flight, squares: blastSquares(board, toss.end), bursts },
        call: lob.call,
        kick,
        remark: `${percent(chanceThat(lob.odds, isStill))}% to land on that square. A miss scatters.`,
        perform(referee) {
          if (exposure && !exposure.comesUp(referee, soldier.id)) return;
          referee.change(soldier.id, used);
          if (launcher) giveAway(referee, soldier.id, launcher);
          const burst = scatter(board, toss.end, lob.attempt(referee, purpose));
          const flight = same(burst, toss.end) ? toss.flight : [...toss.flight, burst];
          referee.emit({ type: 'thrown', soldier: soldier.id, item: weapon, flight });
          takeKick(referee, soldier.id, kick);
          explode(blasting, referee, { thrower: referee.soldier(soldier.id), weapon }, burst);
        },
      };
    },
  };
}
