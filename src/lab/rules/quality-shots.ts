import { rangeFactor } from '../../battle/ballistics.ts';
import type { Facts } from '../../dice/call.ts';
import { upTo } from '../../numbers/range.ts';
import { isMount, MOUNT_IDS, MOUNT_NAMES, type MountId } from '../../roster/vehicles.ts';
import type { WeaponId } from '../../roster/weapons.ts';
import { NO_ECM } from '../../rulesets/quality/printed/shots.ts';
import { readWreck, WRECKS } from '../../rulesets/quality/printed/wrecks.ts';
import { assault } from '../../rulesets/quality/rules/attack.ts';
import {
  COVER_DIE,
  type CoverKind,
  type FireInput,
  rangeDie,
} from '../../rulesets/quality/rules/fire.ts';
import { ARMOUR_DIE, POWER } from '../../rulesets/quality/rules/gear.ts';
import {
  type Ballistics,
  coverDieOf,
  fireAt,
  harmOf,
  hitOn,
  inHand,
  onMount,
} from '../../rulesets/quality/rules/shot.ts';
import { vehicleAssault } from '../../rulesets/quality/rules/vehicle.ts';
import { flag, grouped, LabError, oneOf, optional } from '../inputs.ts';
import { without } from '../legends.ts';
import { type PublicRule, publicRule } from '../public-rule.ts';
import { coverShifts, type Shift, shift } from '../shifts.ts';
import {
  COMBAT_DIE,
  COVER_KIND,
  GUN_IDS,
  levelDie,
  realDie,
  SQUARES,
  WORN,
  weaponName,
  ZERO_G,
} from './common.ts';
import { UNDER_FIRE, VICTIM } from './quality-attacks.ts';
import { ARMOUR_CLASS, FLANK, SIZE } from './quality-damage.ts';

interface Firing {
  readonly weapon: WeaponId | MountId;
  readonly size: number;
  readonly quality: number;
  readonly skill: number;
  readonly squares: number;
  readonly zeroG: boolean;
  readonly shortRanges: boolean;
  readonly cover: CoverKind;
  readonly inPosition: boolean;
  readonly evading: boolean;
}

const SHOOTER = grouped('Shooter', {
  weapon: oneOf('Weapon', [...GUN_IDS, ...MOUNT_IDS], (id) =>
    isMount(id) ? MOUNT_NAMES[id] : weaponName(id),
  ),
  quality: COMBAT_DIE,
  skill: levelDie('Skill die'),
  squares: { ...SQUARES, usual: upTo(1, 120) },
  zeroG: ZERO_G,
  shortRanges: flag('Short ranges'),
  size: optional({ ...SIZE, label: 'A mount’s size class' }, 1),
});

const SHELTER = { cover: COVER_KIND, inPosition: flag('In Position'), evading: flag('Evading') };

function ballisticsOf({ weapon, size, quality, shortRanges }: Firing): Ballistics {
  return isMount(weapon) ? onMount(weapon, size) : inHand(weapon, quality, shortRanges);
}

function fireIn(firing: Firing, ecm: number): FireInput {
  const { quality, skill, squares, zeroG, cover } = firing;
  const weapon = ballisticsOf(firing);
  const range = rangeDie(squares, weapon.band * rangeFactor(zeroG));
  if (range === null)
    throw new LabError(`${squares} squares is beyond the last range band`, 'squares');
  return fireAt(weapon, { quality, skill, range, cover: coverDieOf(cover, firing) }, ecm);
}

function fireShifts({ cover, evading }: Firing, fire: FireInput | null): (Shift | null)[] {
  if (!fire) return [];
  return [
    fire.guided
      ? null
      : shift('Range', [rangeDie(0, 1) ?? 0, fire.range], 'one size for each band', 'Q12'),
    shift(
      'Cover',
      [COVER_DIE[cover], fire.cover],
      evading ? 'evading' : 'In Position',
      evading ? 'Q10' : 'Q11',
    ),
  ];
}

function shooterIn({ quality, skill }: FireInput, facts: Facts): Facts {
  return { ...facts, quality, skill };
}

export const QUALITY_SHOTS: readonly PublicRule[] = [
  publicRule({
    ...UNDER_FIRE,
    id: 'quality.shot',
    title: 'Shot',
    gist: 'a shot at a soldier, from the range band to his staying conscious',
    cites: 'Q7, Q10 to Q16, Q18, Q26, Q37',
    inputs: { ...SHOOTER, ...grouped('Target', { armour: WORN, ...SHELTER, ...VICTIM }) },
    example: {
      weapon: 'assault-rifle',
      quality: 8,
      skill: 8,
      squares: 8,
      armour: 'vest',
      physique: 8,
    },
    rule: assault,
    prepare: (shot) => ({
      fire: fireIn(shot, NO_ECM),
      harm: harmOf(ballisticsOf(shot).power, ARMOUR_DIE[shot.armour], shot.cover),
      victim: { physique: shot.physique, wounds: shot.wounds },
    }),
    recall: ({ fire, victim }, facts) => fire && { ...shooterIn(fire, facts), ...victim },
    shifts: (shot, { fire, harm }) => [
      ...fireShifts(shot, fire),
      ...coverShifts(
        harmOf(ballisticsOf(shot).power, ARMOUR_DIE[shot.armour], 'none'),
        harm,
        shot.cover,
      ),
    ],
  }),
  publicRule({
    id: 'quality.vehicle-shot',
    title: 'Shot at a vehicle',
    gist: 'a shot at a vehicle, from the range band to the wreck',
    cites: 'Q12, Q13, Q27, Q28',
    inputs: {
      ...SHOOTER,
      ...grouped('Vehicle', {
        armourClass: ARMOUR_CLASS,
        flank: FLANK,
        ...SHELTER,
        ecm: optional(realDie('ECM die'), NO_ECM),
      }),
    },
    example: { weapon: 'autocannon', size: 2, quality: 8, skill: 8, squares: 12, armourClass: 2 },
    rule: vehicleAssault,
    prepare: (shot) => ({
      fire: fireIn(shot, shot.ecm),
      hit: hitOn(ballisticsOf(shot).power, shot.armourClass, !shot.flank, shot.cover),
    }),
    recall: ({ fire }, facts) =>
      fire && { ...shooterIn(fire, facts), ecm: fire.guided ? fire.range : NO_ECM },
    answer: readWreck,
    legend: WRECKS,
    goals: ['disabled'],
    shifts(shot, { fire, hit }) {
      const bare = hitOn(ballisticsOf(shot).power, shot.armourClass, !shot.flank, 'none');
      return [
        ...fireShifts(shot, fire),
        ...(bare && hit ? coverShifts(bare, hit, shot.cover) : []),
      ];
    },
  }),
  publicRule({
    id: 'quality.vehicle-blast',
    title: 'Blast on a vehicle',
    gist: 'a vehicle in a grenade’s blast',
    cites: 'Q28, Q37',
    inputs: { armourClass: ARMOUR_CLASS },
    example: { armourClass: 1 },
    rule: vehicleAssault,
    prepare: ({ armourClass }) => ({
      fire: null,
      hit: hitOn(POWER.grenade, armourClass, false, 'none'),
    }),
    recall: ({ fire }, facts) => (fire ? null : facts),
    answer: readWreck,
    legend: without(WRECKS, 'botch', 'miss'),
  }),
];
