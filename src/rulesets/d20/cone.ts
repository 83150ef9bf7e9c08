import type { Attack } from '../../battle/action.ts';
import { heldGun } from '../../battle/armed.ts';
import type { Referee } from '../../battle/referee.ts';
import {
  type Field,
  findSoldier,
  type Soldier,
  type SoldierId,
  type Watch,
} from '../../battle/state.ts';
import { withinCone } from '../../grid/areas.ts';
import type { Board } from '../../grid/board.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { sightLine, vantagesOf } from '../../grid/sight.ts';
import { same } from '../../grid/square.ts';
import { EM_ASSIST } from './ammunition.ts';
import type { Body } from './body.ts';
import type { Gunplay } from './gunplay.ts';
import { isExposed } from './protection.ts';

/** The owner of a cone where its rounds come from: it keeps its origin when he drifts (H10). */
function gunnerOf<Sheet>(board: Board, watch: Watch, owner: Soldier<Sheet>): Soldier<Sheet> {
  const isThere = vantagesOf(board, owner).some(({ at }) => same(at, watch.origin));
  return isThere ? owner : { ...owner, at: watch.origin, pinned: true };
}

/** Whether a cone reaches a soldier: on his own square, or leaning out within its angle (A6). */
function isInCone(board: Board, { origin, toward }: Watch, soldier: Soldier<unknown>): boolean {
  return (
    withinCone(origin, toward, soldier.at) &&
    sightLine(board, { at: origin, pinned: true }, soldier) !== null
  );
}

/** What a cone would do to an enemy now: attack him if he is exposed, else pass close, each once. */
export function sweepOf<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  field: Field<Sheet>,
  watch: Watch,
  target: Soldier<Sheet>,
): (Attack<Sheet> & { readonly attacks: boolean }) | null {
  const owner = findSoldier(field, watch.owner);
  const weapon = owner && heldGun(owner)?.id;
  if (!owner || !weapon || watch.attacked.includes(target.id)) return null;
  if (!isInCone(field.board, watch, target) || gunplay.spares?.(owner, target.id)) return null;
  const shooter = gunnerOf(field.board, watch, owner);
  const line = lineOfFire(field.board, shooter, target);
  if (!line) return null;
  const { mode } = watch;
  const em = watch.options.includes(EM_ASSIST.id);
  const engagement = { field, shooter, target, line, weapon, mode, em, through: false } as const;
  if (isExposed(target, line)) return { ...gunplay.shot(engagement), attacks: true };
  const nearMiss = watch.caught.includes(target.id) ? null : gunplay.nearMiss?.(engagement);
  return nearMiss ? { ...nearMiss, attacks: false } : null;
}

/** Shows the rounds of a cone already laid reaching an enemy who has come into it. */
export function rake(referee: Referee<Body>, watch: Watch, id: SoldierId): void {
  const owner = referee.soldier(watch.owner);
  const weapon = heldGun(owner)?.id;
  if (!weapon) return;
  const hasDrifted = gunnerOf(referee.battle().board, watch, owner) !== owner;
  referee.emit({
    type: 'fired',
    soldier: owner.id,
    weapon,
    mode: 'burst',
    from: hasDrifted ? owner.at : watch.origin,
    toward: referee.soldier(id).at,
    raking: true,
  });
}

/** Lets a cone catch an enemy. True when it caught him. */
export function sweep<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  referee: Referee<Sheet>,
  watch: Watch,
  id: SoldierId,
): boolean {
  const attack = sweepOf(gunplay, referee.battle(), watch, referee.soldier(id));
  if (!attack) return false;
  const caught = [...new Set([...watch.caught, id])];
  const attacked = attack.attacks ? [...watch.attacked, id] : watch.attacked;
  const knownTo = [...new Set([...watch.knownTo, referee.soldier(id).side])];
  referee.emit({ type: 'watchSet', watch: { ...watch, caught, attacked, knownTo } });
  attack.resolve(referee);
  return true;
}
