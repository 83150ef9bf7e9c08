import { expect, test } from 'vitest';
import { ENTRIES, TABLES } from '../../src/reference/index.ts';
import { WEAPONS } from '../../src/roster/weapons.ts';

function row(rule: string, title: string, heading: string) {
  const found = TABLES.find((each) => each.rule === rule && each.title.startsWith(title));
  return found.rows
    .find(([first]) => first === heading)
    .slice(1)
    .join(' | ');
}

test('every table is under a rule, and is whole', () => {
  expect(ENTRIES.flatMap(({ tables }) => tables)).toHaveLength(TABLES.length);
  for (const { title, columns, rows } of TABLES) {
    expect(new Set(rows.map(({ length }) => length)), title).toEqual(new Set([columns.length]));
    expect(new Set(rows.map(([heading]) => heading)).size, title).toBe(rows.length);
    expect(rows.flat().filter((cell) => /^$|undefined|NaN|null|\[object/.test(cell))).toEqual([]);
  }
});

test('the printed weapons and the added ones make up all there are', () => {
  const listed = TABLES.filter(({ title }) => /^(Extra w|W)eapons$/.test(title));
  expect(listed.flatMap(({ rows }) => rows.map(([name]) => name)).sort()).toEqual(
    Object.values(WEAPONS)
      .map(({ name }) => name)
      .sort(),
  );
});

test.each([
  ['B4', 'Terrain', 'Cargo', '“c” | no entry | no | full, soft | yes | no | yes'],
  ['B15', 'Drift', '8', '6 | 4 | AMR'],
  ['H1', 'Weapons', 'DMR', '+3 | 70 ft | 4 | 15 | single, burst | Small Arms | 5 | $1,200'],
  ['H2', 'Armour', 'Heavy exoskeleton', '−7 | yes | −4 | $15,000'],
  ['H3', 'Ammunition', 'PDW', '30 | 1/3 | $20'],
  ['H4', 'Modifications', 'EM assist', 'any gun but a launcher | 5 | 1 | $300 to $3,000'],
  ['H8', 'Squares', 'Carbine', '1–7 | 8–15 | 16–22 | 23–30 | 31–38'],
  ['H19', 'Hit locations', 'Torso', '11–18 | +1'],
  ['H20', 'Wound bands', 'Mortal', '8 or more'],
  ['Q4', 'Leadership', '2', '7–14'],
  ['Q12', 'Range bands', 'd8', '8 | 1–8 | 9–16 | 17–24 | 25–32 | 33–40'],
  ['Q14', 'Mean wounds', 'MMG', '8.02 | 6.65 | 5.50 | 4.63 | 3.90'],
  ['Q15', 'The armour die', 'd12', 'd12, impact down 1 | d12, impact down 2'],
  ['Q21', 'The Combat roll', '2', '1–2 | 3–4 | 5–6 | 7 or more'],
  ['Q26', 'Wounds', '3', '3 | 6 | 9'],
  ['Q31', 'A torpedo', '4+', 'd8'],
  ['Q32', 'A beam', 'Level 2', 'd12'],
  ['U11', 'Injury', '4', '5–9 | 10–14 | 15–19 | 20–24 | 25–29 | 30'],
  ['U26', 'Gunnery', '6 or more', '20'],
  ['U32', 'Damage and Speed', 'Sniper rifle', '3d6+4 | −3'],
  ['F5', 'One close', 'No cover', '9% | 27% | 35% | 25% | 4%'],
])('%s, %s: %s', (rule, title, heading, cells) => {
  expect(row(rule, title, heading)).toBe(cells);
});
