import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SKILLS, weaponSkill } from '../../src/roster/character.ts';
import { CHASSIS } from '../../src/roster/vehicles.ts';
import { WEAPON_IDS } from '../../src/roster/weapons.ts';
import { SCENARIOS } from '../../src/scenario/built-in.ts';
import { USES } from '../../src/squad/uses.ts';

/** The skills that some folders' code names. One that is only given, or lowered, is not read. */
function namedIn(...folders: string[]) {
  const source = folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((path) => path.endsWith('.ts'))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n')
    .replace(/lowers: \[[^\]]*\]/g, '');
  return SKILLS.filter((skill) => new RegExp(`'${skill}'(?!:)`).test(source));
}

const claimedFor = (arena) => SKILLS.filter((skill) => USES[skill].where.includes(arena));

test('the skills said to count in battle are those that its rules read', () => {
  const read = [
    ...namedIn('src/battle', 'src/rulesets'),
    ...WEAPON_IDS.map(weaponSkill),
    ...Object.values(CHASSIS).flatMap(({ seats, skill }) => (seats > 0 ? skill : [])),
    ...SCENARIOS.flatMap(({ objectives }) => objectives.flatMap(({ skill }) => skill ?? [])),
  ];
  expect(new Set(claimedFor('battle'))).toEqual(new Set(read));
});

test('the skills said to count in space are those that its games read', () => {
  expect(claimedFor('space')).toEqual(namedIn('src/space'));
});

test('the campaign reads each skill said to count there, and none that is for the tabletop', () => {
  const read = namedIn('src/campaign');
  expect(claimedFor('campaign').filter((skill) => !read.includes(skill))).toEqual([]);
  expect(read.filter((skill) => USES[skill].where.length === 0)).toEqual([]);
});
