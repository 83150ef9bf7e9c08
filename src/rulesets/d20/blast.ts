import type { Grenadier } from '../../battle/actions/grenade.ts';
import { isRefusal } from '../../battle/command.ts';
import type { Referee } from '../../battle/referee.ts';
import { type Field, occupantOf, type Soldier } from '../../battle/state.ts';
import { enter } from '../../battle/travel.ts';
import { needsAir } from '../../battle/vacuum.ts';
import { callOf, type Facts } from '../../dice/call.ts';
import { oddsOf } from '../../dice/odds.ts';
import { hasAir, hasFooting, hasGravity } from '../../grid/board.ts';
import { distance, includes, type Square } from '../../grid/square.ts';
import { stepsFrom } from '../../grid/steps.ts';
import { readyGun, spendRounds } from './ammunition.ts';
import type { Body } from './body.ts';
import { saveBonus, saveOf, woundPenalty } from './body.ts';
import { checkRoll } from './breakdown.ts';
import { exposureOf } from './exposure.ts';
import type { Caught, Gunplay } from './gunplay.ts';
import type { Save } from './rules/check.ts';
import { deviation, prepareThrow, type Toss } from './rules/throw.ts';

/** The steps to the nearest free square outside a blast, within two, or null (H14). */
function refugeOf(
  field: Field<unknown>,
  soldier: Soldier<unknown>,
  unsafe: readonly Square[],
): Square[] | null {
  const { board } = field;
  const from = soldier.at;
  const isFit = (at: Square): boolean =>
    hasFooting(board, at) && (hasAir(board, at) || !needsAir(soldier) || !hasAir(board, from));
  if (!hasFooting(board, from)) return null;
  let best: Square[] | null = null;
  let shortest = Number.POSITIVE_INFINITY;
  const isOpen = (at: Square): boolean => isFit(at) && !occupantOf(field, at);
  const consider = (via: Square | null): void => {
    for (const { to } of stepsFrom(board, via ?? from)) {
      if (distance(from, to) >= shortest || includes(unsafe, to) || !isOpen(to)) continue;
      best = via ? [via, to] : [to];
      shortest = distance(from, to);
    }
  };
  consider(null);
  // No second step ends nearer than a first one does.
  if (best) return best;
  for (const { to } of stepsFrom(board, from)) if (isOpen(to)) consider(to);
  return best;
}

export const REFLEX_DC = 15;

/** His save to dive clear, or null when he has nowhere to go (H14). */
export function reflexOf({ target, refuge }: Caught<Body>): Save | null {
  return refuge && saveOf(target, 'Reflex', REFLEX_DC);
}

export function blastFacts({ target: { character, sheet }, refuge }: Caught<Body>): Facts {
  const { armour } = character;
  return { armour, reflex: saveBonus(character), penalty: woundPenalty(sheet), trapped: !refuge };
}

export function diveClear(referee: Referee, { target, refuge }: Caught<Body>): void {
  for (const at of refuge ?? []) enter(referee, target.id, at, 'dive');
  referee.note(target.id, {
    cue: 'stance',
    label: 'Dives clear',
    text: 'dives clear',
    rule: 'H14',
  });
}

/** Hard d20's throws and blasts (H13, H14). */
export function grenadierOf<Sheet extends Body>(gunplay: Gunplay<Sheet>): Grenadier<Sheet> {
  return {
    motion: gunplay.motion,
    rule: 'H13',
    exposure: exposureOf(gunplay),
    blasting({ field, squares, caught, thrower, weapon }) {
      let unsafe = squares;
      return caught.map((target) => {
        const refuge = refugeOf(field, target, unsafe);
        if (refuge) unsafe = unsafe.concat(refuge.slice(-1));
        return gunplay.blast({ thrower, weapon, target, refuge });
      });
    },
    launch(soldier) {
      const gun = readyGun(soldier, { mode: 'single' });
      return isRefusal(gun) ? gun : { sheet: spendRounds(soldier.sheet, gun, { mode: 'single' }) };
    },
    lob(board, thrower, weapon, toward) {
      const tossBy = ({ character, sheet, at }: Soldier<Body>): Toss => ({
        weapon,
        skill: gunplay.rangedSkill(character, weapon),
        squares: distance(at, toward),
        zeroG: !hasGravity(board, at),
        penalty: woundPenalty(sheet),
      });
      const planned = tossBy(thrower);
      const check = prepareThrow(planned);
      return {
        odds: oddsOf(deviation, check),
        roll: checkRoll('On target', check, 'H13'),
        call: callOf(deviation, check, planned),
        attempt(referee, purpose) {
          // A reaction shot may have wounded him since the order was given.
          const facts = tossBy(referee.soldier(thrower.id));
          return referee.roll(deviation, prepareThrow(facts), {
            soldier: thrower.id,
            purpose,
            facts,
          });
        },
      };
    },
  };
}
