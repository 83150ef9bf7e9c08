import { maximumDamage } from '../../battle/damage.ts';
import { type Call, callOf } from '../../dice/call.ts';
import { type Modifier, modifiers } from '../../dice/modifier.ts';
import { chanceThat, oddsOf } from '../../dice/odds.ts';
import { type Character, levelOf, type Skill } from '../../roster/character.ts';
import { skillNumber } from '../../rulesets/2d6/numbers.ts';
import { type Check, skillRoll } from '../../rulesets/2d6/rules/check.ts';
import { injuryPenalty } from '../../rulesets/2d6/rules/injury.ts';
import type { Hand } from '../hand.ts';
import type { Scribe } from '../journal.ts';
import { type Care, fieldedAs, isFit } from './health.ts';

import { PROCEDURES, REVIVING_NUMBER, TREATMENT_IDS, type TreatmentId } from './procedures.ts';

/** One roll that a medic could make for a patient. */
export interface Treatment {
  readonly id: TreatmentId;
  readonly name: string;
  readonly rule: string;
  readonly medic: Hand;
  readonly chance: number;
  /** What success and failure would each mean. */
  readonly stakes: string;
  readonly check: Check;
  readonly call: Call;
}

/** A medic's roll, less what his own wounds take (U11). */
function medicCheck(medic: Character, skill: Skill, others: readonly Modifier[] = []): Check {
  const injury = -injuryPenalty(medic.damage ?? 0, maximumDamage(medic));
  return {
    number: skillNumber(medic, skill),
    level: levelOf(medic, skill),
    modifiers: [...others, ...modifiers({ injury })],
  };
}

export function chanceOf(check: Check): number {
  return chanceThat(oddsOf(skillRoll, check), ({ pass }) => pass > 0);
}

/** What could be tried for him now, each by the best medic there is. Any hand's medkit serves. */
export function treatmentsFor(patient: Hand, crew: readonly Hand[], care: Care): Treatment[] {
  const hasMedkit = crew.some(({ character }) => character.kit.includes('medkit'));
  return TREATMENT_IDS.filter((id) => PROCEDURES[id].isNeeded(patient)).flatMap((id) => {
    const procedure = PROCEDURES[id];
    const { name, rule, skill } = procedure;
    const stakes = procedure.stakes(patient);
    return crew
      .filter((medic) => isFit(medic) && procedure.mayTry(medic.character))
      .map((medic) => {
        const check = medicCheck(fieldedAs(medic), skill, procedure.modifiers(hasMedkit, care));
        const call = callOf(skillRoll, check);
        return { id, name, rule, medic, stakes, check, call, chance: chanceOf(check) };
      })
      .toSorted((a, b) => b.chance - a.chance)
      .slice(0, 1);
  });
}

/** Why one for whom no treatment is offered has none, or null when he needs none. */
export function whyUntreated({ health }: Hand): string | null {
  if (health.death?.isFinal) return 'Nothing more can be done for him.';
  if (health.death)
    return `Reviving takes a fit hand with Medical, or with a First Aid SN over ${REVIVING_NUMBER}.`;
  if (health.coma !== null) return 'Nobody aboard is fit to operate.';
  return health.hasHadAid ? 'First Aid has failed today, and can be tried again tomorrow.' : null;
}

/** Rolls a treatment by anyone at all, such as a hospital's surgeon. */
export function undergo(
  patient: Hand,
  id: TreatmentId,
  by: { readonly name: string; readonly check: Check },
  scribe: Scribe,
): Hand {
  const { verb, succeed, fail } = PROCEDURES[id];
  const purpose = `${by.name} ${verb} ${patient.character.name}.`;
  return (scribe.roll(skillRoll, by.check, purpose).pass > 0 ? succeed : fail)(patient, scribe);
}

export function treat(patient: Hand, { id, medic, check }: Treatment, scribe: Scribe): Hand {
  return undergo(patient, id, { name: medic.character.name, check }, scribe);
}
