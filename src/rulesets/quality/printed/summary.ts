import { armsSummary, gearLines } from '../../../battle/armed.ts';
import { isFighting, operatorOf } from '../../../battle/state.ts';
import { type Label, labels, type Stat, type Summary } from '../../../battle/summary.ts';
import { CHASSIS, type Vehicle } from '../../../roster/vehicles.ts';
import { levelLines, nervesSummary, nervesTags } from '../nerves-summary.ts';
import { lethalWounds, woundsText } from '../rules/damage.ts';
import { dieOf, physiqueDie } from '../rules/dice.ts';
import { ARMOUR_DIE, isHeavy, multipliedDie, type Power } from '../rules/gear.ts';
import { leadershipOf } from '../rules/nerves.ts';
import { classStruck } from '../rules/vehicle.ts';
import { strengthOf } from './casualties.ts';
import { type Firearm, isJammed, readyWeapons, skillDieOf, weaponInHand } from './firearms.ts';
import { constitutionOf, type Trooper } from './sheet.ts';

function describePower(power: Power): string {
  const impact = multipliedDie(power.impact, power.multiplier);
  if (isHeavy(power)) return `class ${power.size}, ${impact}`;
  return `${power.firepowerDie ? `d${power.firepowerDie}` : power.firepower} × ${impact}`;
}

function gunnery(soldier: Trooper, weapon: Firearm | undefined): Stat[] {
  return [
    { name: 'Combat', die: dieOf(operatorOf(soldier), 'combat') },
    ...(weapon ? [{ name: 'Skill', die: skillDieOf(soldier, weapon) }] : []),
  ];
}

function weaponTags(soldier: Trooper): Label[] {
  return labels(
    readyWeapons(soldier).some((weapon) => isJammed(soldier, weapon)) && {
      text: 'Jammed',
      tone: 'severe',
      rule: 'Q6',
    },
    soldier.sheet.evading && { text: 'Evading', tone: 'good', rule: 'Q10' },
    soldier.sheet.lock !== null && { text: 'Locked on', tone: 'good', rule: 'Q27' },
  );
}

function trooperSummary(soldier: Trooper): Summary {
  const { character, sheet } = soldier;
  const weapon = weaponInHand(soldier);
  const boxes = lethalWounds(constitutionOf(soldier).physique);
  const slowed = physiqueDie(character, sheet.wounds);
  const isSlowed = slowed < dieOf(character, 'physique');
  return {
    ...armsSummary(soldier),
    ...nervesSummary(soldier),
    ...(weapon && { ammunition: describePower(weapon.power) }),
    wound: sheet.wounds === 0 ? null : sheet.wounds < boxes / 2 ? 'light' : 'severe',
    stance: soldier.flashed && !soldier.pinned ? 'exposed' : 'easy',
    strength: strengthOf(soldier),
    health:
      soldier.status === 'dead' ? 'dead' : sheet.wounds === 0 ? 'unhurt' : woundsText(sheet.wounds),
    track: {
      name: 'Wounds',
      rule: 'Q16',
      boxes,
      filled: Math.min(boxes, sheet.wounds),
      notches: Array.from({ length: Math.ceil(boxes / 2) - 1 }, (_, index) => 2 * (index + 1)),
    },
    stats: [
      ...gunnery(soldier, weapon),
      { name: 'Armour', die: ARMOUR_DIE[character.armour] },
      { name: 'Ld', value: String(leadershipOf(character)) },
    ],
    tags: isFighting(soldier)
      ? [
          ...nervesTags(soldier),
          ...weaponTags(soldier),
          ...labels(isSlowed && { text: `Physique d${slowed}`, tone: 'light', rule: 'Q17' }),
        ]
      : [],
    sheet: [
      ...gearLines(soldier),
      ...(weapon
        ? [{ name: 'Range band', value: `${weapon.band} squares, doubled in zero g` }]
        : []),
      ...levelLines(soldier),
    ],
  };
}

function vehicleSummary(
  soldier: Trooper,
  { kind, armourClass, fireControl, ecm, missiles }: Vehicle,
): Summary {
  const { name, seats, movePoints } = CHASSIS[kind];
  const weapons = readyWeapons(soldier);
  const crew =
    soldier.crew.map(({ character }) => character.name).join(', ') ||
    (seats > 0 ? 'empty' : 'runs itself');
  const armour = armourClass === 0 ? 'none' : `class ${armourClass}`;
  return {
    weapon: null,
    mods: [],
    blade: null,
    suppression: 0,
    wound: null,
    braced: false,
    stance: 'easy',
    strength: isFighting(soldier) ? 1 : 0,
    badge: { text: name, tone: 'neutral', rule: 'Q30' },
    arms: weapons.map((weapon) => weapon.name).join(', ') || 'Unarmed',
    health: isFighting(soldier) ? crew : soldier.status === 'dead' ? 'destroyed' : 'disabled',
    track: null,
    stats: [
      ...gunnery(soldier, weapons[0]),
      { name: 'ECM', die: ecm },
      { name: 'Class', value: String(armourClass) },
    ],
    tags: isFighting(soldier) ? weaponTags(soldier) : [],
    sheet: [
      { name: 'Crew', value: seats > 0 ? `${soldier.crew.length} of ${seats} seats` : crew },
      ...(soldier.crew.length > 0
        ? [{ name: 'Crew’s Leadership', value: String(leadershipOf(operatorOf(soldier), kind)) }]
        : []),
      { name: 'Move', value: `${movePoints} points` },
      {
        name: 'Armour',
        value:
          armourClass > 1
            ? `${armour} in front, ${classStruck(armourClass, false)} elsewhere`
            : armour,
      },
      ...weapons.map((weapon) => ({ name: weapon.name, value: describePower(weapon.power) })),
      { name: 'Fire control', value: `d${fireControl}` },
      ...(missiles ? [{ name: 'Guidance', value: `d${missiles.guidance}` }] : []),
    ],
  };
}

export function qualitySummary(soldier: Trooper): Summary {
  const { vehicle } = soldier.character;
  return vehicle ? vehicleSummary(soldier, vehicle) : trooperSummary(soldier);
}
