import { type Action, afterAction, type Situation } from '../../../battle/action.ts';
import { hasOption, isRefusal, type Refusal, refuse } from '../../../battle/command.ts';
import { afterFlight } from '../../../battle/flight.ts';
import { LET_GO, takeKick } from '../../../battle/kick.ts';
import type { Soldier } from '../../../battle/state.ts';
import { knownEnemies } from '../../../battle/view.ts';
import { chanceThat, mapOdds, oddsOf } from '../../../dice/odds.ts';
import { percent } from '../../../dice/percent.ts';
import { blastSquares, hasOpenAir } from '../../../grid/areas.ts';
import { type Board, hasGravity, onBoard, traitsAt } from '../../../grid/board.ts';
import { vantagesOf } from '../../../grid/sight.ts';
import { distance, type Square, STILL, same, stepsBetween } from '../../../grid/square.ts';
import { aimToReach, bounce, scatter, type Toss } from '../../../grid/throw.ts';
import { blastProspects, explode } from '../blast.ts';
import { type Body, changeBody, heldGun, withBody, woundPenalty } from '../body.ts';
import { checkRoll } from '../breakdown.ts';
import { comesUp, kickFrom, letGoOption, readyGun, spendRounds } from '../firing.ts';
import type { Gunplay } from '../gunplay.ts';
import type { Save } from '../rules/check.ts';
import { deviation, prepareThrow } from '../rules/throw.ts';

type Explosive = 'grenade' | 'grenade-launcher';

const WORDS = {
  grenade: { id: 'grenade', name: 'Grenade', purpose: 'throws a grenade' },
  'grenade-launcher': { id: 'launch', name: 'Launch', purpose: 'launches a grenade' },
} as const;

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

/** What is left once one is thrown or launched, or why none can be. */
function afterUse(soldier: Soldier<Body>, weapon: Explosive): Partial<Body> | Refusal {
  const { grenades } = soldier.sheet;
  if (weapon === 'grenade') {
    return grenades > 0
      ? { grenades: grenades - 1 }
      : refuse('no-ammunition', 'He has no grenades left.');
  }
  const gun = readyGun(soldier, 'single');
  return isRefusal(gun) ? gun : spendRounds(soldier.sheet, gun, 'single');
}

function aimFor({ view, soldier }: Situation<unknown>, pointed: Square): Square {
  if (hasGravity(view.board, soldier.at)) return pointed;
  return aimToReach(view.board, soldier.at, pointed) ?? pointed;
}

/** A grenade, thrown or fired from a launcher (H13, H14). */
export function grenade<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  weapon: Explosive,
): Action<Sheet> {
  const { id, name, purpose } = WORDS[weapon];
  return {
    id,
    name,
    help: 'A blast of 3 × 3 squares that ignores cover. In zero g it flies straight and bounces off walls.',
    rule: 'H13',
    purpose: 'blast',
    aimedAt: 'square',
    offered: ({ soldier }) =>
      weapon === 'grenade' ? soldier.character.grenades > 0 : heldGun(soldier)?.id === weapon,
    barred({ soldier }) {
      const left = afterUse(soldier, weapon);
      return isRefusal(left) ? left : null;
    },
    options: (situation) => letGoOption(gunplay, situation, 'single'),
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
      const left = afterUse(soldier, weapon);
      if (isRefusal(left)) return left;
      const checkFor = ({ character, sheet, at }: Soldier<Body>): Save =>
        prepareThrow({
          weapon,
          skill: gunplay.rangedSkill(character, weapon),
          squares: distance(at, toward),
          zeroG: !hasGravity(board, at),
          penalty: woundPenalty(sheet),
        });
      const release = {
        weapon,
        mode: 'single',
        toward,
        letGo: hasOption(order, LET_GO.id),
      } as const;
      const kick = kickFrom(gunplay, view, soldier, release);
      const after = afterFlight(
        gunplay.motion,
        withBody(soldier, { ...left, exposed: true }),
        kick?.flight ?? null,
      );
      const soldiers = [
        ...view.soldiers.map((each) => (each.id === after.id ? after : each)),
        ...view.markers,
      ];
      const check = checkFor(soldier);
      const misses = oddsOf(deviation, check);
      return {
        title: name,
        after,
        turn: afterAction(turn),
        prospects: blastProspects(
          gunplay,
          { board, soldiers },
          { thrower: after, weapon },
          {
            bursts: mapOdds(misses, (by) => scatter(board, toss.end, by)),
            roll: checkRoll('On target', check, 'H13'),
          },
        ),
        blast: { flight: toss.flight, squares: blastSquares(board, toss.end) },
        kick,
        remark: `${percent(chanceThat(misses, (by) => same(by, STILL)))}% to land on that square. A miss scatters.`,
        perform(referee) {
          if (!comesUp(gunplay, referee, soldier.id)) return;
          changeBody(referee, soldier.id, left);
          const by = referee.roll(deviation, checkFor(referee.soldier(soldier.id)), {
            soldier: soldier.id,
            purpose,
          });
          const burst = scatter(board, toss.end, by);
          const flight = same(burst, toss.end) ? toss.flight : [...toss.flight, burst];
          referee.emit({ type: 'thrown', soldier: soldier.id, item: weapon, flight });
          takeKick(referee, soldier.id, kick);
          explode(gunplay, referee, { thrower: referee.soldier(soldier.id), weapon }, burst);
        },
      };
    },
  };
}
