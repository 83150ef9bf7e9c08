import type { Attack } from '../../../battle/action.ts';
import type { Sighted } from '../../../battle/actions/direct-fire.ts';
import { rangeFactor } from '../../../battle/ballistics.ts';
import type { Blasting } from '../../../battle/blast.ts';
import { type Refusal, refuse } from '../../../battle/command.ts';
import { isAirborne } from '../../../battle/mobility.ts';
import { operatorOf } from '../../../battle/state.ts';
import { type Board, hasGravity } from '../../../grid/board.ts';
import { distance } from '../../../grid/square.ts';
import { dieOf } from '../rules/dice.ts';
import { rangeDie } from '../rules/fire.ts';
import { coverDieOf, fireAt } from '../rules/shot.ts';
import { attackWith, coverKind } from './attacks.ts';
import { type Firearm, handGrenade, skillDieOf } from './firearms.ts';
import type { QualitySheet, Trooper } from './sheet.ts';

export const NO_ECM = 4;

export function bandOf(board: Board, shooter: Trooper, { band }: Firearm): number {
  return band * rangeFactor(!hasGravity(board, shooter.at));
}

export const OUT_OF_RANGE = refuse('out-of-reach', 'That is beyond the last range band.');

/** A shot at a piece in sight (Q12, Q13, Q27). */
export function shotWith(
  weapon: Firearm,
  { board, shooter, target, line }: Sighted<QualitySheet>,
): Attack<QualitySheet> | Refusal {
  const range = rangeDie(distance(shooter.at, target.at), bandOf(board, shooter, weapon));
  if (range === null) return OUT_OF_RANGE;
  const shelter = isAirborne(target) ? null : line.shelter;
  const dice = {
    quality: dieOf(operatorOf(shooter), 'combat'),
    skill: skillDieOf(shooter, weapon),
    range,
    cover: coverDieOf(coverKind(shelter), target.sheet),
  };
  const fire = fireAt(weapon, dice, target.character.vehicle?.ecm ?? NO_ECM);
  return attackWith({ board, attacker: shooter, target, weapon, fire, shelter });
}

/** Everyone in a blast takes its impact, and a suppression (Q37). */
export const blastAll: Blasting<QualitySheet> = ({ field, thrower, caught }) =>
  caught.map((target) =>
    attackWith({
      board: field.board,
      attacker: thrower,
      target,
      weapon: handGrenade(thrower),
      fire: null,
      shelter: null,
    }),
  );
