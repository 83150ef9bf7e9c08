import { bandAt } from '../../../battle/ballistics.ts';
import { defineRule } from '../../../dice/rule.ts';
import { d4ShiftedUp, rollLevel, shownBy } from './dice.ts';
import { judge, type TaskResult, VERDICTS } from './task.ts';

export interface FireInput {
  readonly quality: number;
  readonly skill: number;
  /** The range die or, against a guided weapon, the ECM die. */
  readonly range: number;
  /** Zero for none. */
  readonly cover: number;
  readonly guided?: boolean;
}

export type CoverKind = 'none' | 'soft' | 'hard';

export const COVER_DIE: Readonly<Record<CoverKind, number>> = { none: 0, soft: 6, hard: 10 };
export const EVADING_DIE = 8;

/** A shot: Combat and the weapon's skill against the higher of range and cover (Q13). */
export const fireRoll = defineRule<FireInput, TaskResult>({
  id: 'quality.fire',
  number: 'Q13',
  run({ quality, skill, range, cover }, dice) {
    const own = [rollLevel(dice, quality), rollLevel(dice, skill)];
    return judge(own, Math.max(rollLevel(dice, range), rollLevel(dice, cover)));
  },
  tell({ quality, skill, range, cover, guided }, faces, outcome) {
    const [first, second, far, hidden] = shownBy([quality, skill, range, cover], faces);
    const against = `${guided ? 'ECM' : 'range'} ${far}${cover === 0 ? '' : ` and cover ${hidden}`}`;
    return `${first} and ${second} against ${against}: ${VERDICTS[outcome]}`;
  },
});

const LONG_BANDS = 5;
export const MOUNTED_BAND = 60;

/** The squares in one range band of a hand weapon (Q12). */
export function handBand(combatDie: number, isClose: boolean): number {
  return Math.max(combatDie, 1) * (isClose ? 1 : LONG_BANDS);
}

/** A d4 in the first band and a size up with each, or null where there is no shot (Q12). */
export function rangeDie(squares: number, band: number): number | null {
  return d4ShiftedUp(bandAt(squares, band));
}

/** A guided weapon's try for a lock on an air target (Q27). */
export const lockOn = defineRule<{ readonly guidance: number; readonly ecm: number }, boolean>({
  id: 'quality.lock-on',
  number: 'Q27',
  run: ({ guidance, ecm }, dice) => dice.roll(guidance) > dice.roll(ecm),
  tell: (_, [guidance, ecm], locked) =>
    `Guidance ${guidance} against ECM ${ecm}: ${locked ? 'locked on' : 'no lock'}`,
});
