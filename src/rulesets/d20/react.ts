import type { Referee } from '../../battle/referee.ts';
import { isHiddenByDark } from '../../battle/seeing.ts';
import type { SoldierId, Watch } from '../../battle/state.ts';
import { endWatch } from '../../battle/watches.ts';
import { EM_ASSIST } from './ammunition.ts';
import type { Body } from './body.ts';
import { rake, sweep, sweepOf } from './cone.ts';
import { firesIntoCover } from './firing.ts';
import type { Gunplay } from './gunplay.ts';
import { lineAlong } from './held-angle.ts';
import { isExposed } from './protection.ts';
import { fireOn } from './shooting.ts';

/** Lets a cone or a held angle answer an enemy (H10, H11). True when it opened fire. */
export function react<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  referee: Referee<Sheet>,
  watch: Watch,
  id: SoldierId,
): boolean {
  return (watch.shape === 'cone' ? reactWithCone : reactAlongLine)(gunplay, referee, watch, id);
}

function reactWithCone<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  referee: Referee<Sheet>,
  watch: Watch,
  id: SoldierId,
): boolean {
  if (!sweepOf(gunplay, referee.battle(), watch, referee.soldier(id))) return false;
  referee.note(id, {
    cue: 'alert',
    label: 'In the cone',
    text: 'is caught in a cone of fire',
    rule: 'H10',
  });
  rake(referee, watch, id);
  return sweep(gunplay, referee, watch, id);
}

function reactAlongLine<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  referee: Referee<Sheet>,
  watch: Watch,
  id: SoldierId,
): boolean {
  const { board } = referee.battle();
  const owner = referee.soldier(watch.owner);
  const target = referee.soldier(id);
  const line = lineAlong(board, watch, owner, target);
  if (!line || !isExposed(target, line) || gunplay.spares?.(owner, id)) return false;
  if (firesIntoCover(board, owner, target.at) || isHiddenByDark(referee.battle(), target))
    return false;
  endWatch(referee, owner.id);
  const text = `was holding an angle, and ${target.character.name} sets it off`;
  referee.note(owner.id, { cue: 'alert', label: 'Reaction', text, rule: 'H11' });
  fireOn(gunplay, referee, owner.id, {
    toward: target.at,
    from: line.origin,
    mode: watch.mode,
    em: watch.options.includes(EM_ASSIST.id),
    letGo: false,
    through: false,
  });
  return true;
}
