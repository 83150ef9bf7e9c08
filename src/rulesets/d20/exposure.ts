import type { Referee } from '../../battle/referee.ts';
import { isFighting, type SoldierId } from '../../battle/state.ts';
import { type Exposure, provoke } from '../../battle/watches.ts';
import { type Body, changeBody } from './body.ts';
import type { Gunplay } from './gunplay.ts';

/**
 * He comes up to attack, which enemy watches may answer first (H11, H15).
 * False when that has cost him the attack.
 */
export function comesUp<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  referee: Referee<Sheet>,
  id: SoldierId,
  exposed = true,
): boolean {
  const before = referee.soldier(id);
  if (exposed && !before.sheet.exposed) changeBody(referee, id, { exposed });
  if (!provoke(referee, id)) return true;
  if (!isFighting(referee.soldier(id)) || gunplay.flinches?.(referee, before)) return false;
  if (exposed && !referee.soldier(id).sheet.exposed) changeBody(referee, id, { exposed });
  return true;
}

/** `comesUp`, for the actions that every ruleset shares. */
export function exposureOf<Sheet extends Body>(gunplay: Gunplay<Sheet>): Exposure<Sheet> {
  return {
    change: { sheet: { exposed: true } },
    comesUp: (referee, id) => comesUp(gunplay, referee, id),
  };
}
