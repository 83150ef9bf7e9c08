import { takeKick } from '../../battle/kick.ts';
import type { Referee } from '../../battle/referee.ts';
import { occupantOf, type SoldierId } from '../../battle/state.ts';
import { lineOfFireUnseen } from '../../grid/cover.ts';
import type { Square } from '../../grid/square.ts';
import type { FireMode } from '../../roster/weapons.ts';
import { type Body, changeBody, heldGun } from './body.ts';
import { kickFrom, spendRounds } from './firing.ts';
import type { Gunplay } from './gunplay.ts';
import { asFacedBy } from './protection.ts';

export interface Trigger {
  readonly toward: Square;
  readonly from: Square;
  readonly mode: FireMode;
  readonly letGo: boolean;
  readonly atNothing?: boolean;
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
  const { mode, from, toward, atNothing } = trigger;
  changeBody(referee, id, spendRounds(shooter.sheet, gun, mode));
  referee.emit({
    type: 'fired',
    soldier: id,
    weapon: gun.id,
    mode,
    from,
    toward,
    ...(atNothing && { atNothing }),
  });
  land();
  const kick = kickFrom(gunplay, referee.battle(), shooter, { ...trigger, weapon: gun.id });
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
  discharge(gunplay, referee, id, trigger, () => {
    if (!target || target.side === shooter.side || !line || !weapon) return;
    const through = trigger.through && line.shelter?.soft === true;
    gunplay
      .shot({ field, shooter, target, line, weapon, mode: trigger.mode, through })
      .resolve(referee);
  });
}
