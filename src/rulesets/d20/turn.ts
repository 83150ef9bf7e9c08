import type { Referee } from '../../battle/referee.ts';
import type { Lesson } from '../../battle/ruleset.ts';
import type { Soldier, SoldierId, Turn } from '../../battle/state.ts';
import { type Body, changeBody } from './body.ts';
import { testConsciousness } from './wounds.ts';

/** Thirty feet (H6). */
export const MOVE_POINTS = 5;

/** A move and an action, less whatever a hacker has taken (H6, H25). */
export function turnOf({ sheet: { locked } }: Soldier<Body>): Pick<Turn, 'movePoints' | 'actions'> {
  return { movePoints: locked ? 0 : MOVE_POINTS, actions: locked === 'turn' ? 0 : 1 };
}

/** As his turn begins he ducks again, and his Aim falls due (H12, H15). */
export function settleForTurn(referee: Referee<Body>, id: SoldierId): void {
  const { aim, exposed, locked } = referee.soldier(id).sheet;
  if (aim || exposed)
    changeBody(referee, id, { exposed: false, aim: aim && { ...aim, due: true } });
  if (locked) {
    changeBody(referee, id, { locked: null });
    const text = `is locked in his exoskeleton, and loses his ${locked}`;
    referee.note(id, { cue: 'hack', label: 'Locked', text, rule: 'H25' });
  }
  testConsciousness(referee, id);
}

export function lapseAim(referee: Referee<Body>, id: SoldierId): void {
  if (referee.soldier(id).sheet.aim?.due) changeBody(referee, id, { aim: null });
}

export const MOVE_THEN_ACT: Lesson = {
  about: 'move',
  title: 'Move, then act',
  text: 'Each soldier moves and then takes one action, which ends his turn. Point at anything to see what would happen.',
  rule: 'H6',
};
