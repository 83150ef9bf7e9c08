import { type Modifier, modifiers } from '../../dice/modifier.ts';
import { type Character, levelOf, type Skill } from '../../roster/character.ts';
import { skillNumber } from '../../rulesets/2d6/numbers.ts';
import { difficultyModifier } from '../../rulesets/2d6/rules/check.ts';
import { counted } from '../../words/amounts.ts';
import type { Hand } from '../hand.ts';
import type { Scribe } from '../journal.ts';
import { bearableOf, CARE_NAMES, type Care, fateOf, isFit, killed, withHealth } from './health.ts';
import { rollAftereffect } from './injuries.ts';

export const TREATMENT_IDS = ['first-aid', 'surgery', 'revive'] as const;
export type TreatmentId = (typeof TREATMENT_IDS)[number];

/** What a medkit adds to First Aid, and each level of care to reviving (A25, A26). */
const MEDKIT_BONUS = 2;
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

export const PROCEDURES: Readonly<Record<TreatmentId, Procedure>> = {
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
