import { type LineOfFire, lineOfFire } from '../grid/cover.ts';
import type { Cover } from '../grid/terrain.ts';
import type { Situation } from './action.ts';
import { type Order, type Refusal, refuse } from './command.ts';
import { isHiddenByDark } from './seeing.ts';
import { enemiesOf, type Field, findSoldier, type Side, type Soldier } from './state.ts';

/** An enemy who can be fired at. */
export interface Mark<Sheet> {
  readonly target: Soldier<Sheet>;
  readonly line: LineOfFire;
}

export const NO_MARK = refuse('no-target', 'No enemy is in his line of fire.');
export const NO_LINE = refuse('no-line', 'He has no line of fire to that target.');

/** The enemies in a side's view whom darkness does not hide. */
export function discernedEnemies<Sheet>(view: Field<Sheet>, side: Side): Soldier<Sheet>[] {
  return enemiesOf(view, side).filter((enemy) => !isHiddenByDark(view, enemy));
}

/** Every enemy that he has in sight. */
export function marksInSight<Sheet>({ view, soldier }: Situation<Sheet>): Mark<Sheet>[] {
  return discernedEnemies(view, soldier.side).flatMap((target) => {
    const line = lineOfFire(view.board, soldier, target);
    return line ? [{ target, line }] : [];
  });
}

/** Why an order names none of his marks. */
export function whyNoMark({ view }: Situation<unknown>, { target }: Order): Refusal {
  const enemy = findSoldier(view, target);
  return enemy && isHiddenByDark(view, enemy)
    ? refuse('no-line', 'It is too dark for his side to make that target out.')
    : NO_LINE;
}

/** A target's cover in a few words. */
export function coverName(shelter: Cover | null): string {
  if (!shelter) return 'No cover';
  return `${shelter.extent === 'full' ? 'Full' : 'Partial'}${shelter.soft ? ' soft' : ''} cover`;
}
