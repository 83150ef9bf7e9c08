import { type Conditions, canEnter, hasGravity, terrainAt } from '../grid/board.ts';
import { takeOut } from './fate.ts';
import { setVelocity, unsettle } from './flight.ts';
import type { Switch } from './mission.ts';
import type { Referee } from './referee.ts';
import { type Battle, isFighting, isPresent } from './state.ts';

const WORDS: Readonly<Record<keyof Conditions, readonly [off: string, on: string]>> = {
  gravity: ['gravity goes', 'gravity comes on'],
  air: ['the air goes', 'air comes in'],
  light: ['the lights go out', 'the lights come on'],
};

/** Such as "gravity goes and the lights go out". */
export function describeSwitch({ change }: Pick<Switch, 'change'>): string {
  return (Object.keys(WORDS) as (keyof Conditions)[])
    .flatMap((name) => (change[name] === undefined ? [] : WORDS[name][change[name] ? 1 : 0]))
    .join(' and ');
}

/** The switches yet to be thrown, each with its place in the mission. A wrecked console's is not one. */
export function pendingSwitches({
  mission,
  switched,
  board,
}: Pick<Battle, 'mission' | 'switched' | 'board'>): (Switch & { readonly index: number })[] {
  return mission.switches
    .map((each, index) => ({ ...each, index }))
    .filter(({ index }) => !switched.includes(index))
    .filter(
      (each) =>
        each.round !== undefined ||
        (each.console && terrainAt(board, each.console.at) === 'console'),
    );
}

/** Throws a switch (B5). Gaining or losing weight unsettles a soldier and stops him dead (A8). */
export function throwSwitch(referee: Referee, index: number): void {
  const before = referee.battle().board;
  referee.emit({ type: 'switched', index });
  const { board, soldiers } = referee.battle();
  for (const soldier of soldiers.filter(isPresent)) {
    const { id, at } = soldier;
    if (hasGravity(board, at) === hasGravity(before, at)) continue;
    unsettle(referee, id);
    setVelocity(referee, id);
    if (isFighting(soldier) && !canEnter(board, at)) {
      takeOut(referee, id, {
        status: 'adrift',
        text: 'has no deck under him, and falls away',
        rule: 'A8',
      });
    }
  }
}

export function throwTimedSwitches(referee: Referee): void {
  for (const { index, round } of pendingSwitches(referee.battle())) {
    if (round === referee.battle().round) throwSwitch(referee, index);
  }
}
