import { heldGun } from '../../battle/armed.ts';
import { openFire } from '../../battle/gunfire.ts';
import { takeKick } from '../../battle/kick.ts';
import type { Referee } from '../../battle/referee.ts';
import { occupantOf, type SoldierId } from '../../battle/state.ts';
import { lineOfFireUnseen } from '../../grid/cover.ts';
import type { Square } from '../../grid/square.ts';
import { spendRounds } from './ammunition.ts';
import { type Body, changeBody } from './body.ts';
import { kickFrom } from './firing.ts';
import type { Gunplay, Pull } from './gunplay.ts';
import { asFacedBy } from './protection.ts';

interface Trigger extends Pull {
  readonly toward: Square;
  readonly from: Square;
  readonly letGo: boolean;
}

/** Fires the gun in a soldier's hands: spends the rounds, lets `land` resolve them, then drifts. */
export function discharge<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  referee: Referee<Sheet>,
  id: SoldierId,
  trigger: Trigger,
  land: () => void,
): void {
  const shooter = referee.soldier(id);
  const gun = heldGun(shooter);
  if (!gun) throw new Error(`${shooter.character.name} has no gun to fire`);
  changeBody(referee, id, spendRounds(shooter.sheet, gun, trigger));
  openFire(referee, id, gun, trigger);
  land();
  const kick = kickFrom(gunplay, referee.battle(), shooter, gun, trigger);
  takeKick(referee, id, kick);
}

/** A single shot or a burst at whatever enemy is on a square, who may be nobody (F5). */
export function fireOn<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  referee: Referee<Sheet>,
  id: SoldierId,
  trigger: Trigger & { readonly through: boolean },
): void {
  const field = referee.battle();
  const shooter = referee.soldier(id);
  const occupant = occupantOf(field, trigger.toward);
  const target = occupant && asFacedBy(field.board, shooter, occupant);
  const line = lineOfFireUnseen(field.board, shooter, trigger.toward);
  const weapon = heldGun(shooter)?.id;
  const { mode, em } = trigger;
  discharge(gunplay, referee, id, trigger, () => {
    if (!target || target.side === shooter.side || !line || !weapon) return;
    const through = trigger.through && line.shelter?.soft === true;
    gunplay.shot({ field, shooter, target, line, weapon, mode, em, through }).resolve(referee);
  });
}
