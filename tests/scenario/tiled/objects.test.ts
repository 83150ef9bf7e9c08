import { describe, expect, test } from 'vitest';
import type { Scenario } from '../../../src/scenario/schema.ts';
import {
  among,
  DECK,
  layer,
  load,
  loadFrom,
  object,
  onDisk,
  properties,
  ROOM,
  roomWith,
  tmx,
} from './maps.ts';

const squaresOf = ({ sides }: Scenario): string[][] =>
  sides.map(({ soldiers }) => soldiers.map(({ at }) => `${at.x},${at.y}`));

test('a map written by hand, with a template, a group and chunks left of the origin', () => {
  const { scenario, warnings } = loadFrom('tests/fixtures/tiled/airlock.tmx', onDisk);
  const raider = { armour: 'spacesuit', levels: { combat: 3, physique: 3, 'small-arms': 3 } };
  expect(scenario).toMatchObject({
    name: 'Airlock',
    briefing: ['The raiders are through the outer hatch.', 'Vent the lock, or hold it.'],
    gravity: false,
    roundLimit: 10,
    map: ['#####-#~', '+.C....#', '#...c..#', '########'],
    stencils: [{ text: 'LOCK 2', at: { x: 2.5, y: 2 } }],
    objectives: [
      {
        kind: 'hold',
        label: 'Hold the lock',
        area: { x: 3, y: 1, width: 1, height: 2 },
        needed: 2,
      },
    ],
    switches: [
      {
        air: false,
        area: { x: 1, y: 1, width: 3, height: 2 },
        console: { at: { x: 5, y: 0 }, skill: 'computers', difficulty: 6 },
      },
    ],
  });
  expect(scenario.sides[0]).toMatchObject({
    name: 'Raiders',
    soldiers: [
      {
        ...raider,
        name: 'Ward',
        at: { x: 1, y: 1 },
        weapons: [{ id: 'carbine', mods: ['silencer'] }],
      },
      {
        ...raider,
        name: 'Sato',
        at: { x: 1, y: 2 },
        hero: true,
        weapons: [{ id: 'smg', rounds: 60 }],
      },
    ],
  });
  for (const at of squaresOf(scenario)[1] ?? []) expect(at).toMatch(/^[56],[12]$/);
  expect(warnings).toEqual(['side 2 has no soldiers, so it gets a default squad']);
});

describe('where an object is', () => {
  test.each([
    ['a point', 'x="39.9" y="10"', '3,1'],
    ['a rectangle, by its centre', 'x="17" y="26" width="10" height="10"', '2,3'],
    [
      'a tile, which hangs from its bottom left',
      'gid="1" x="10" y="20" width="10" height="10"',
      '1,1',
    ],
    ['a flipped tile', 'gid="2147483649" x="10" y="20" width="10" height="10"', '1,1'],
    [
      'a tile turned a quarter',
      'gid="1" x="10" y="20" width="10" height="10" rotation="90"',
      '1,2',
    ],
    ['a tile that hangs from its top right', 'gid="50" x="50" y="10"', '4,1'],
  ])('%s', (_, attributes, square) => {
    const figures =
      '<tileset firstgid="50" tilewidth="10" tileheight="10" objectalignment="topright"/>';
    const map = roomWith(object(`type="soldier" ${attributes}`, { side: 1 })).replace(
      DECK,
      DECK + figures,
    );
    expect(squaresOf(load(map).scenario)[0]).toEqual([square]);
  });

  test.each([
    ['edges go to the nearest grid line', 'x="12" y="8" width="26" height="14"', [1, 1, 3, 1]],
    ['a point covers its square', 'x="28" y="38"', [2, 3, 1, 1]],
    [
      'what hangs over the top left is cut off',
      'x="-30" y="-10" width="50" height="30"',
      [0, 0, 2, 2],
    ],
    [
      'a rectangle may be turned',
      'x="30" y="10" width="30" height="10" rotation="90"',
      [2, 1, 1, 3],
    ],
  ])('of an area, %s', (_, attributes, [x, y, width, height]) => {
    const { scenario } = load(roomWith(object(`class="zone" ${attributes}`, { air: 'No' })));
    expect(scenario.zones).toEqual([{ x, y, width, height, air: false }]);
  });

  test('a polygon covers the rectangle around it, with a warning', () => {
    const zone = object(
      'id="4" type="zone" x="20" y="10"',
      { light: false },
      '<polygon points="0,0 20,10 -10,20"/>',
    );
    const { scenario, warnings } = load(roomWith(zone));
    expect(scenario.zones).toEqual([{ x: 1, y: 1, width: 3, height: 2, light: false }]);
    expect(warnings.at(-1)).toMatch(/^layer "Things", object 4: only upright rectangles/);
  });
});

describe('soldiers', () => {
  test('names are read in any case, with stray spaces', () => {
    const typed = {
      ' SIDE ': 'Second',
      Hero: 'yes',
      Physique: ' 3 ',
      'Small Arms': 2,
      Armour: 'Light Armour',
      KIT: 'Knife; medkit',
      'Weapon 2': 'Light Pistol',
      weapon: ' Carbine , Silencer, 7 Rounds',
    };
    const { scenario } = load(
      roomWith(object('name=" Ward " type=" Soldier" x="15" y="15"', typed)),
    );
    expect(scenario.sides[1].soldiers).toMatchObject([
      {
        name: 'Ward',
        hero: true,
        levels: { physique: 3, 'small-arms': 2 },
        armour: 'light-armour',
        kit: ['knife', 'medkit'],
        weapons: [{ id: 'carbine', mods: ['silencer'], rounds: 7 }, { id: 'light-pistol' }],
      },
    ]);
  });

  test('a tile gives its class and properties, under those of the template and the object', () => {
    const figures = `<tileset><tile id="0" type="soldier">${properties({ side: 2, combat: 1, melee: 1, physique: 1 })}</tile></tileset>`;
    const template = {
      type: 'template',
      tileset: { firstgid: 1, source: 'figures.tsx' },
      object: {
        name: 'Guard',
        gid: 1,
        width: 10,
        height: 10,
        properties: [
          { name: 'combat', value: 2 },
          { name: 'melee', value: 2 },
        ],
      },
    };
    const map = roomWith(object('template="cast/guard.tj" x="40" y="40"', { combat: 3 }));
    const { scenario } = load(map, {
      'cast/guard.tj': JSON.stringify(template),
      'cast/figures.tsx': figures,
    });
    expect(scenario.sides[1].soldiers).toMatchObject([
      { name: 'Guard', at: { x: 4, y: 3 }, levels: { combat: 3, melee: 2, physique: 1 } },
    ]);
  });

  test('one with no levels and no gear is armed, and suited if there is vacuum', () => {
    const bare = object('type="soldier" x="15" y="15"', { side: 1 });
    const first = (map: string): unknown => load(map).scenario.sides[0].soldiers[0];
    expect(first(roomWith(bare))).toMatchObject({
      name: 'Soldier 1',
      armour: 'vest',
      weapons: [{ id: 'carbine' }],
    });
    expect(first(roomWith(bare, object('type="zone"', { air: false })))).toMatchObject({
      armour: 'spacesuit',
    });
  });
});

describe('default squads', () => {
  const HALL = Array<string>(6).fill('.'.repeat(12));
  const hallWith = (...objects: readonly string[]): Scenario =>
    load(
      tmx(
        `${DECK}${layer(HALL)}<objectgroup>${objects.join('')}</objectgroup>`,
        'width="12" height="6"',
      ),
    ).scenario;
  const columnsOf = ({ sides }: Scenario, side: 0 | 1): number[] =>
    sides[side].soldiers.map(({ at }) => at.x);

  test('fill their deployment areas', () => {
    const area = (side: number, x: number): string =>
      object(`type="deployment" x="${x}" width="10" height="60"`, { side });
    const scenario = hallWith(area(1, 70), area(2, 30));
    expect([columnsOf(scenario, 0), columnsOf(scenario, 1)]).toEqual([
      [7, 7, 7, 7],
      [3, 3, 3, 3],
    ]);
  });

  test.each([
    [1, 1],
    [2, 0],
  ] as const)('start far from soldiers of side %i, and on no piece', (side, other) => {
    const corners = ['x="5" y="5"', 'x="115" y="55"', 'x="115" y="45"'];
    const scenario = hallWith(...corners.map((at) => object(`type="soldier" ${at}`, { side })));
    expect(columnsOf(scenario, other)).toHaveLength(4);
    expect(Math.min(...columnsOf(scenario, other))).toBeGreaterThan(8);
  });

  test('two squares are enough', () => {
    const { scenario } = load(tmx(DECK + layer(['..']), 'width="2" height="1"'));
    expect(squaresOf(scenario).flat().sort()).toEqual(['0,0', '1,0']);
  });
});

describe('what the game does not know', () => {
  test('is ignored with a warning, which names a likely slip', () => {
    const { warnings } = load(
      roomWith(
        object('id="1" type="soldier" x="15" y="15"', {
          side: 1,
          armor: 'vest',
          'editor note': 'hm',
        }),
        object('id="2" type="soldeir"'),
        object('id="3"'),
        object('id="4"'),
      ),
    );
    expect(warnings.slice(1)).toEqual([
      'layer "Things", object 1: ignored unknown property "armor", did you mean "armour"?',
      'layer "Things", object 1: ignored unknown property "editor note"',
      'layer "Things", object 2: ignored unknown class "soldeir", did you mean "soldier"?',
      'layer "Things", object 3 and 1 more: ignored for want of a class',
    ]);
  });

  test("another game's map opens, though it uses our words in its own way", () => {
    const things = `<objectgroup>${object('type="vehicle"', { kind: 'cart' })}</objectgroup>`;
    const { scenario, warnings } = load(
      tmx(`${properties({ gravity: 9.8 })}<tileset firstgid="1"/>${layer(ROOM)}${things}`),
    );
    expect(scenario.gravity).toBe(true);
    expect(warnings).toContain(
      'ignored map properties: gravity: it must be true or false, not "9.8"',
    );
  });

  test.each([
    ['C:\\maps\\Café_deck 2.tmx', 'cafe-deck-2', 'Café deck 2'],
    ['maps/火星.tmx', 'tiled-map', '火星'],
  ])('%s gives its name to a map that has none', (path, id, name) => {
    expect(
      loadFrom(path, among({ [path]: tmx(`<tileset firstgid="1"/>${layer(ROOM)}`) })).scenario,
    ).toMatchObject({ id, name });
  });
});
