import type { Action, Situation } from '../../battle/action.ts';
import { heldGun } from '../../battle/armed.ts';
import { refuse } from '../../battle/command.ts';
import type { Dropped } from '../../battle/figure.ts';
import type { Referee } from '../../battle/referee.ts';
import { simplePlan } from '../../battle/simple-plan.ts';
import { afterAction } from '../../battle/spending.ts';
import { isFighting, type SoldierId } from '../../battle/state.ts';
import { withinArmsReach } from '../../grid/board.ts';
import type { Square } from '../../grid/square.ts';
import { type Arm, hasFlashlight, inSentence } from '../../roster/arms.ts';
import { type BladeId, bladeName, type KitId } from '../../roster/kit.ts';
import { changeSheet, type Fighter, type Mislaid, type RollUnderSheet } from './sheet.ts';

/** What he attacks with: the gun in his hands, a blade, or nothing. */
export type Implement = 'gun' | BladeId | 'unarmed';

function withoutOne(kit: readonly KitId[], blade: KitId): KitId[] {
  return kit.filter((_, place) => place !== kit.indexOf(blade));
}

function gunName(gun: Arm | undefined): string {
  return inSentence(gun?.name ?? 'gun');
}

/** A sheet once a weapon lies on a square. A bayonet goes with its gun. */
export function lettingFall(
  { sheet }: Fighter,
  implement: Exclude<Implement, 'unarmed'>,
  at: Square,
): Partial<RollUnderSheet> {
  if (implement !== 'gun' && implement !== 'bayonet') {
    return {
      kit: withoutOne(sheet.kit, implement),
      mislaid: [...sheet.mislaid, { at, blade: implement }],
    };
  }
  const isHeld = ({ place }: Arm): boolean => place === sheet.guns[0]?.place;
  return {
    guns: sheet.guns.filter((gun) => !isHeld(gun)),
    mislaid: [...sheet.mislaid, { at, guns: sheet.guns.filter(isHeld) }],
  };
}

/** A fumble drops the weapon at his feet (U5). */
export function fumble(
  referee: Referee<RollUnderSheet>,
  id: SoldierId,
  implement: Implement,
): void {
  const fighter = referee.soldier(id);
  if (implement === 'unarmed' || !isFighting(fighter)) return;
  const name =
    implement === 'gun' || implement === 'bayonet'
      ? gunName(heldGun(fighter))
      : bladeName(implement);
  changeSheet(referee, id, lettingFall(fighter, implement, fighter.at));
  if (fighter.lit && !hasFlashlight(referee.soldier(id).sheet.guns))
    referee.change(id, { lit: false });
  referee.note(id, {
    cue: 'jam',
    label: 'Dropped it',
    text: `fumbles, and drops his ${name}`,
    rule: 'U5',
  });
}

/** A sheet once a critical parry has broken a blade (U4). */
export function withBroken({ sheet }: Fighter, blade: BladeId): Partial<RollUnderSheet> {
  if (blade !== 'bayonet') return { kit: withoutOne(sheet.kit, blade) };
  const bare = (gun: Arm): Arm =>
    gun.place === sheet.guns[0]?.place
      ? { ...gun, mods: gun.mods.filter((mod) => mod !== blade) }
      : gun;
  return { guns: sheet.guns.map(bare) };
}

export function itemOf(mislaid: Mislaid): Dropped['item'] {
  return 'blade' in mislaid ? mislaid.blade : (mislaid.guns[0]?.id ?? 'knife');
}

function nameOfMislaid(mislaid: Mislaid): string {
  return 'blade' in mislaid ? bladeName(mislaid.blade) : gunName(mislaid.guns[0]);
}

function atHand({ view, soldier }: Situation<RollUnderSheet>): Mislaid | undefined {
  return soldier.sheet.mislaid.find(({ at }) => withinArmsReach(view.board, soldier.at, at));
}

const NOT_AT_HAND = refuse('out-of-reach', 'He must be on its square, or beside it.');

/** Picking up a weapon that he dropped or threw (U5). */
export const pickUp: Action<RollUnderSheet> = {
  id: 'pick-up',
  name: 'Pick up',
  help: 'Take back a weapon that he dropped or threw, from its square or beside it.',
  rule: 'U5',
  purpose: 'reload',
  aimedAt: 'self',
  offered: ({ soldier }) => soldier.sheet.mislaid.length > 0,
  barred: (situation) => (atHand(situation) ? null : NOT_AT_HAND),
  plan(situation) {
    const { soldier, turn } = situation;
    const found = atHand(situation);
    if (!found) return NOT_AT_HAND;
    const { kit, guns, mislaid } = soldier.sheet;
    const regained =
      'blade' in found ? { kit: [...kit, found.blade] } : { guns: [...found.guns, ...guns] };
    return simplePlan(soldier, {
      title: `Pick up ${nameOfMislaid(found)}`,
      turn: afterAction(turn),
      change: { sheet: { ...regained, mislaid: mislaid.filter((each) => each !== found) } },
      note: {
        cue: 'ready',
        label: 'Picked up',
        text: `picks up his ${nameOfMislaid(found)}`,
        rule: 'U5',
      },
    });
  },
};
