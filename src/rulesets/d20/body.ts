import { changed } from '../../battle/apply.ts';
import type { Armed } from '../../battle/armed.ts';
import { stepsCarried } from '../../battle/damage.ts';
import type { Referee } from '../../battle/referee.ts';
import type { Soldier, SoldierId } from '../../battle/state.ts';
import { type Arm, armsOf } from '../../roster/arms.ts';
import { type Character, levelOf } from '../../roster/character.ts';
import { prepareSave, type Save } from './rules/check.ts';

export interface Gun extends Arm {
  readonly loaded: number;
  /** Counted loose (H3). */
  readonly spare: number;
  /** Actions already spent on a reload that takes more than one. */
  readonly reloading: number;
  /** The rounds left in its EM capacitor (H4). */
  readonly charge: number;
}

/** The part of a sheet that Hard d20's guns and wounds keep. */
export interface Body extends Armed<Gun> {
  readonly prone: boolean;
  /** He has attacked, aimed or held an angle since his turn began (H15). */
  readonly exposed: boolean;
  /** `due` once the turn that may use it has begun. */
  readonly aim: { readonly target: SoldierId; readonly due: boolean } | null;
  readonly light: number;
  readonly severe: number;
  /** With a mortal wound, the rounds he has left, or `treated`. */
  readonly mortal: number | 'treated' | null;
  /** What a hacker has taken from his next turn (H25). */
  readonly locked: 'move' | 'turn' | null;
}

/** The penalty that a severe wound brings (H21). */
export const SEVERE_PENALTY = 3;

/** Each point of penalty is a sixth of his damage, as in U11 (A23). */
export const PENALTY_STEPS = 6;

/** The wounds that he starts a battle with, for the damage that he has yet to heal (A23). */
export function woundsCarried(character: Character): Pick<Body, 'light' | 'severe'> {
  const penalty = stepsCarried(character, PENALTY_STEPS);
  return { light: penalty % SEVERE_PENALTY, severe: Math.floor(penalty / SEVERE_PENALTY) };
}

export function freshBody(character: Character): Body {
  const guns = armsOf(character).map((arm) => {
    const loaded = Math.min(arm.rounds, arm.magazine);
    return { ...arm, loaded, spare: arm.rounds - loaded, reloading: 0, charge: arm.capacitor };
  });
  const unhurt = { light: 0, severe: 0, mortal: null, locked: null };
  return { guns, grenades: character.grenades, prone: false, exposed: false, aim: null, ...unhurt };
}

export function withHeldGun({ guns }: Body, gun: Gun): Pick<Body, 'guns'> {
  return { guns: guns.with(0, gun) };
}

export function withBody<Sheet extends Body>(
  soldier: Soldier<Sheet>,
  sheet: Partial<Body>,
): Soldier<Sheet> {
  return changed(soldier, { sheet });
}

export function changeBody(referee: Referee, id: SoldierId, sheet: Partial<Body>): void {
  referee.change(id, { sheet });
}

/** What his wounds take from his d20 rolls, as a positive number (H21). */
export function woundPenalty({ light, severe }: Body): number {
  return light + SEVERE_PENALTY * severe;
}

/** Con and Reflex alike (H5). */
export function saveBonus(character: Character): number {
  return levelOf(character, 'physique') - 1;
}

export function saveOf(
  { character, sheet }: Soldier<Body>,
  kind: 'Con' | 'Reflex',
  dc: number,
): Save {
  return prepareSave(kind, dc, saveBonus(character), woundPenalty(sheet));
}
