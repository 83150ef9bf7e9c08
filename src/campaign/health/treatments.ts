import { maximumDamage } from '../../battle/damage.ts';
import { type Call, callOf } from '../../dice/call.ts';
import { type Modifier, modifiers } from '../../dice/modifier.ts';
import { chanceThat, oddsOf } from '../../dice/odds.ts';
import { type Character, levelOf, type Skill } from '../../roster/character.ts';
import { skillNumber } from '../../rulesets/2d6/numbers.ts';
import { type Check, difficultyModifier, skillRoll } from '../../rulesets/2d6/rules/check.ts';
import { injuryPenalty } from '../../rulesets/2d6/rules/injury.ts';
import { counted } from '../../space/ship-duel/words.ts';
import type { Hand } from '../hand.ts';
import type { Scribe } from '../journal.ts';
import {
  bearableOf,
  CARE_NAMES,
  type Care,
  fateOf,
  fieldedAs,
  isFit,
  killed,
  withHealth,
} from './health.ts';
import { rollAftereffect } from './injuries.ts';

export const TREATMENT_IDS = ['first-aid', 'surgery', 'revive'] as const;
export type TreatmentId = (typeof TREATMENT_IDS)[number];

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

/** What a medkit adds to First Aid, and each level of care to reviving (A25, A26). */
export const MEDKIT_BONUS = 2;
export const REVIVING_BONUS: Readonly<Record<Care, number>> = {
  none: 0,
  field: 2,
  sickbay: 3,
  hospital: 3,
};

/** Above this First Aid SN, one who is no medic may try to revive the dead (U15). */
export const REVIVING_NUMBER = 10;

interface Procedure {
  readonly name: string;
  readonly rule: string;
  readonly skill: Skill;
  /** As in "Varga operates on Chen." */
  readonly verb: string;
  isNeeded(patient: Hand): boolean;
  mayTry(medic: Character): boolean;
  modifiers(hasMedkit: boolean, care: Care): readonly Modifier[];
  stakes(patient: Hand): string;
  succeed(patient: Hand, scribe: Scribe): Hand;
  fail(patient: Hand, scribe: Scribe): Hand;
}

/** He has one point left, and wounds that are dressed, and is rolled for only now (A25, H23). */
function broughtRound(patient: Hand, news: string, rule: string, scribe: Scribe): Hand {
  scribe.note(`${patient.character.name} ${news}.`, rule);
  const awake = { damage: bearableOf(patient), undressed: 0, coma: null, death: null };
  return rollAftereffect(withHealth(patient, awake), 'mortal', scribe);
}

const PROCEDURES: Readonly<Record<TreatmentId, Procedure>> = {
  'first-aid': {
    name: 'First Aid',
    rule: 'U16',
    skill: 'first-aid',
    verb: 'dresses the wounds of',
    isNeeded: (patient) =>
      isFit(patient) && patient.health.undressed > 0 && !patient.health.hasHadAid,
    mayTry: () => true,
    modifiers: (hasMedkit) => modifiers({ medkit: hasMedkit ? MEDKIT_BONUS : 0 }),
    stakes: ({ health }) =>
      `Without it nothing heals for ${counted(health.undressed, 'day')}. If it fails, it can be tried again tomorrow.`,
    succeed(patient, scribe) {
      scribe.note(`${patient.character.name} is patched up, and can begin to heal.`, 'U16');
      return withHealth(patient, { undressed: 0 });
    },
    fail(patient, scribe) {
      scribe.note(`${patient.character.name} is no better for it.`, 'U16');
      return withHealth(patient, { hasHadAid: true });
    },
  },
  surgery: {
    name: 'Surgery',
    rule: 'U14',
    skill: 'medical',
    verb: 'operates on',
    isNeeded: ({ health }) => health.coma !== null,
    mayTry: () => true,
    modifiers: () => [],
    stakes: () => 'If it succeeds he wakes, with 1 point left. If it fails he dies.',
    succeed: (patient, scribe) => broughtRound(patient, 'comes through, and wakes', 'U14', scribe),
    fail(patient, scribe) {
      scribe.note(`${patient.character.name} dies on the table.`, 'U14');
      return killed(patient, 'died under surgery');
    },
  },
  revive: {
    name: 'Revive',
    rule: 'U15',
    skill: 'first-aid',
    verb: 'tries to revive',
    isNeeded: ({ health }) => health.death?.isFinal === false,
    mayTry: (medic) =>
      levelOf(medic, 'medical') > 0 || skillNumber(medic, 'first-aid') > REVIVING_NUMBER,
    modifiers: (hasMedkit, care) => [
      difficultyModifier('Hard'),
      ...modifiers({
        medkit: hasMedkit ? MEDKIT_BONUS : 0,
        [CARE_NAMES[care].toLowerCase()]: REVIVING_BONUS[care],
      }),
    ],
    stakes: () =>
      'If it succeeds he lives, with 1 point left. It can be tried once, and only before the ship leaves.',
    succeed: (patient, scribe) => broughtRound(patient, 'breathes again', 'U15', scribe),
    fail(patient, scribe) {
      scribe.note(`${patient.character.name} cannot be brought back.`, 'U15');
      return killed(patient, fateOf(patient));
    },
  },
};

/** A medic's roll, less what his own wounds take (U11). */
export function medicCheck(
  medic: Character,
  skill: Skill,
  others: readonly Modifier[] = [],
): Check {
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
