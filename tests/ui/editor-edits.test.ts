import fc from 'fast-check';
import { expect, test } from 'vitest';
import { examineScenario } from '../../src/scenario/parse.ts';
import { begun, redone, stepped, undone } from '../../src/ui/editing/history.ts';
import { blankDraft } from '../../src/ui/editor/draft/blank.ts';
import { refusalOf } from '../../src/ui/editor/draft/draft.ts';
import { afterGesture } from '../../src/ui/editor/draft/gestures.ts';
import { issued, refitted } from '../../src/ui/editor/draft/guns.ts';
import { asKind } from '../../src/ui/editor/draft/missions.ts';
import { resized } from '../../src/ui/editor/draft/moving.ts';
import { numbered, renamed } from '../../src/ui/editor/draft/naming.ts';
import {
  changedSides,
  duplicated,
  withSoldierRenamed,
  withSquads,
} from '../../src/ui/editor/draft/pieces.ts';
import { verdictOn } from '../../src/ui/editor/draft/problems.ts';
import { PAINTS } from '../../src/ui/editor/draft/terrain.ts';
import { reordered, selectedIn } from '../../src/ui/editor/draft/things.ts';
import { toolbox } from '../../src/ui/editor/hand.ts';
import { TOOLS } from '../../src/ui/editor/names.ts';

const drawn = (...map) => ({ draft: { ...blankDraft(), map }, selected: null });
const OPEN = drawn('......', '......', '......', '......');

/** A press on the first square, and a drag through the rest. */
function use(work, tools, ...squares) {
  const [start, ...trail] = squares.map(([x, y]) => ({ x, y }));
  return afterGesture(work, { ...toolbox.value, ...tools }, { start, trail, corner: tools.corner });
}

const manned = (work, first, second, tools = {}) =>
  use(
    use(work, { tool: 'soldier', ...tools }, first),
    { tool: 'soldier', side: 1, ...tools },
    second,
  );
const texts = (problems) => problems.map(({ text, at }) => (at ? `${at.x},${at.y} ${text}` : text));

test.each([
  [
    'brush',
    {},
    [
      [0, 0],
      [3, 3],
      [9, 3],
    ],
    ['#.....', '.#....', '..#...', '...###'],
  ],
  ['brush', { breadth: 3 }, [[0, 0]], ['##....', '##....', '......', '......']],
  [
    'rectangle',
    { terrain: 'crate' },
    [
      [3, 2],
      [1, -4],
    ],
    ['.CCC..', '.CCC..', '.CCC..', '......'],
  ],
  [
    'room',
    {},
    [
      [1, 0],
      [4, 3],
    ],
    ['.####.', '.#..#.', '.#..#.', '.####.'],
  ],
])('the %s paints with %o', (tool, options, squares, map) => {
  expect(use(OPEN, { tool, ...options }, ...squares).draft.map).toEqual(map);
});

test('a room lays floor over space, and keeps its furniture', () => {
  const { draft } = use(drawn('~~~~~', '~~C~~', '~~~~~'), { tool: 'room' }, [0, 0], [3, 2]);
  expect(draft.map).toEqual(['####~', '#.C#~', '####~']);
});

test('a fill does not leak through a diagonal', () => {
  const { draft } = use(drawn('..#.', '.#..', '#...'), { tool: 'fill', terrain: 'debris' }, [0, 0]);
  expect(draft.map).toEqual([',,#.', ',#..', '#...']);
});

test('a vehicle takes its crew along, and a second click reaches the crew', () => {
  const crewed = use(use(OPEN, { tool: 'vehicle' }, [1, 1]), { tool: 'soldier' }, [1, 1]);
  const moved = use({ ...crewed, selected: null }, { tool: 'select' }, [1, 1], [4, 2]);
  const at = { x: 4, y: 2 };
  expect(moved.draft.sides[0]).toMatchObject({ vehicles: [{ at }], soldiers: [{ at }] });
  const out = use(use(moved, { tool: 'select' }, [4, 2]), { tool: 'select' }, [4, 2], [0, 0]);
  expect(out.draft.sides[0]).toMatchObject({
    vehicles: [{ at }],
    soldiers: [{ at: { x: 0, y: 0 } }],
  });
});

test('a soldier is not placed on another, and is suited for vacuum', () => {
  const airless = { ...OPEN, draft: { ...OPEN.draft, air: false } };
  const { sides } = manned(airless, [1, 1], [1, 1]).draft;
  expect(sides).toMatchObject([{ soldiers: [{ armour: 'spacesuit' }] }, { soldiers: [] }]);
});

test('an area slides up to the edge, and stretches by a corner', () => {
  const zoned = use(OPEN, { tool: 'zone' }, [1, 1], [2, 2]);
  const slid = use(zoned, { tool: 'select' }, [1, 1], [20, 1]);
  expect(slid.draft.zones).toEqual([{ x: 4, y: 1, width: 2, height: 2, gravity: false }]);
  const stretched = use(slid, { tool: 'select', corner: { x: 0, y: 1 } }, [3, 3], [1, 4]);
  expect(stretched.draft.zones).toEqual([{ x: 2, y: 1, width: 4, height: 3, gravity: false }]);
});

test('a zone can be put on top of another', () => {
  const two = use(use(OPEN, { tool: 'zone' }, [0, 0]), { tool: 'zone' }, [1, 0]);
  const { draft, selected } = reordered(two.draft, { list: 'zones', index: 0 }, 1);
  expect([draft.zones.map(({ x }) => x), selected.index]).toEqual([[1, 0], 1]);
});

test('a console goes wherever its objective or switch does', () => {
  const objective = use(OPEN, { tool: 'objective', objective: 'console' }, [0, 0]);
  const both = use(objective, { tool: 'switch', trigger: 'console' }, [3, 1], [5, 3]);
  expect(both.draft.map).toEqual(['-.....', '......', '....-.', '......']);
  const moved = use(
    use(both, { tool: 'select' }, [0, 0], [1, 0]),
    { tool: 'select' },
    [4, 2],
    [0, 3],
  );
  expect(moved.draft.map).toEqual(['.-....', '......', '......', '-.....']);
  expect(moved.draft.switches).toMatchObject([{ area: { x: 3 }, console: { at: { x: 0, y: 3 } } }]);
});

test('an objective of another kind keeps only the words that were given it', () => {
  const { draft } = use(manned(OPEN, [0, 0], [5, 3]), { tool: 'objective' }, [2, 1], [3, 2]);
  const hold = { ...draft.objectives[0], place: 'Galley' };
  const { area } = hold;
  expect(asKind(draft, hold, 'exit')).toMatchObject({
    label: 'Reach the exit',
    place: 'Galley',
    area,
  });
  for (const kind of ['hold', 'exit', 'rescue', 'survive']) {
    const objectives = [asKind(draft, asKind(draft, hold, 'survive'), kind)];
    expect(examineScenario({ ...draft, objectives }).problems).toEqual([]);
  }
});

test('a rescue follows its soldier’s new name', () => {
  const { draft } = use(
    manned(OPEN, [0, 0], [5, 3]),
    { tool: 'objective', objective: 'rescue' },
    [2, 1],
  );
  const thing = { list: 'soldiers', side: 0, index: 0 };
  const { objectives } = withSoldierRenamed(draft, thing, draft.sides[0].soldiers[0], 'Ito');
  expect(objectives).toMatchObject([{ soldier: 'Ito' }]);

  // A name is handed on at each key, so it may be another soldier's for a moment.
  const other = draft.sides[1].soldiers[0].name;
  const typed = [other, `${other}son`].reduce(
    (now, name) => withSoldierRenamed(now, thing, now.sides[0].soldiers[0], name),
    draft,
  );
  expect(typed.objectives).toMatchObject([{ soldier: `${other}son` }]);
});

test('a twin has his own name and square, and can change sides', () => {
  const one = use(OPEN, { tool: 'soldier', troop: 'medic' }, [0, 0]);
  const two = duplicated(one.draft, selectedIn(one));
  const { sides } = changedSides(two.draft, selectedIn(two), 1).draft;
  const [[first], [second]] = sides.map(({ soldiers }) => soldiers);
  expect(second).toEqual({ ...first, name: second.name, at: { x: 1, y: 0 } });
  expect(second.name).not.toBe(first.name);
});

test('a change of gun sheds what no longer fits', () => {
  const mods = ['flashlight', 'underbarrel-launcher'];
  const carbine = { ...issued('carbine', 2), mods, underbarrelRounds: 4 };
  expect(refitted(carbine, { id: 'smg' })).toStrictEqual({
    id: 'smg',
    rounds: 90,
    mods: ['flashlight'],
  });
});

test('resizing moves everything with the map, and keeps it on the map', () => {
  const { draft } = use(
    manned(drawn('C...', '...='), [1, 0], [2, 1]),
    { tool: 'zone' },
    [0, 0],
    [3, 1],
  );
  const grown = resized(draft, { width: 6, height: 3 }, { x: 0.5, y: 1 }, 'space');
  expect(grown.map).toEqual(['~~~~~~', '~C...~', '~...=~']);
  expect(resized(grown, { width: 4, height: 2 }, { x: 0.5, y: 1 }, 'space')).toEqual(draft);
  expect(resized(draft, { width: 2, height: 2 }, { x: 0, y: 0 }, 'space')).toMatchObject({
    zones: [{ width: 2, height: 2 }],
    sides: [{ soldiers: [{ at: { x: 1, y: 0 } }] }, { soldiers: [{ at: { x: 1, y: 1 } }] }],
  });
});

test('the id follows the name until it is set, and a second copy is numbered', () => {
  const named = renamed(blankDraft(), 'Café <b>Nine</b>');
  expect(named.id).toBe('cafe-b-nine-b');
  expect(renamed({ ...named, id: 'mine' }, 'Other').id).toBe('mine');
  expect(numbered(blankDraft(), ['new-scenario-2'])).toMatchObject({
    id: 'new-scenario-3',
    name: 'New scenario 3',
  });
});

test('undo takes back a run at once, and a new step ends redo', () => {
  const typed = stepped(stepped(stepped(begun(''), 'a', 'name'), 'ab', 'name'), 'ab!');
  expect([undone(typed).present, undone(undone(typed)).present]).toEqual(['ab', '']);
  expect(redone(undone(typed))).toEqual(typed);
  expect(redone(stepped(undone(typed), 'other')).present).toBe('other');
});

test('what the format cannot hold is refused by name', () => {
  expect(refusalOf({ ...blankDraft(), roundLimit: 201 })).toBe('roundLimit: the limit is 200');
});

test('no run of gestures makes a draft that cannot be held or judged', () => {
  const square = fc.tuple(fc.integer({ min: -2, max: 8 }), fc.integer({ min: -2, max: 6 }));
  const tools = fc.record({
    tool: fc.constantFrom(...Object.keys(TOOLS)),
    terrain: fc.constantFrom(...PAINTS),
    side: fc.constantFrom(0, 1),
    objective: fc.constantFrom('hold', 'console', 'exit', 'rescue'),
    trigger: fc.constantFrom('round', 'console'),
  });
  const gestures = fc.array(fc.tuple(tools, fc.array(square, { minLength: 1, maxLength: 3 })), {
    maxLength: 16,
    size: 'max',
  });
  fc.assert(
    fc.property(gestures, (all) => {
      const { draft } = all.reduce((work, [each, squares]) => use(work, each, ...squares), OPEN);
      const { playable, problems } = verdictOn(draft);
      expect(refusalOf(draft)).toBeNull();
      expect(playable === null).toBe(problems.length > 0);
    }),
    { seed: 5, numRuns: 150 },
  );
});

test('an empty side does not hide other problems, and can be given a squad', () => {
  const { draft } = use(drawn('#.....', '......', '......'), { tool: 'soldier' }, [0, 0]);
  expect(texts(verdictOn(draft).problems)).toEqual([
    'the side "Defenders" has no soldiers',
    '0,0 Abiola starts at 0,0, which is wall',
  ]);
  const half = use({ draft: blankDraft(), selected: null }, { tool: 'soldier' }, [2, 2]).draft;
  expect(withSquads(half).sides[0]).toEqual(half.sides[0]);
  for (const each of [half, blankDraft()]) expect(verdictOn(withSquads(each)).problems).toEqual([]);
});

const vacuum = (x) => ({ zones: [{ x, y: 0, width: 1, height: 1, air: false }] });
const cutOff = (how = '') => [
  `0,0 Abiola cannot reach the enemy${how}`,
  `4,0 Varga cannot reach the enemy${how}`,
];

test.each([
  ['a door', '..+..', {}, []],
  ['a wall', '..#..', {}, cutOff()],
  ['space under gravity', '..~..', {}, cutOff()],
  ['vacuum', '.....', vacuum(2), cutOff(' without a suit')],
  [
    'vacuum that a switch ends',
    '.....',
    { ...vacuum(2), switches: [{ label: 'Air', round: 2, air: true }] },
    [],
  ],
  [
    'a start in vacuum',
    '.....',
    vacuum(0),
    ['0,0 Abiola starts in vacuum with no suit', '4,0 Varga cannot reach the enemy without a suit'],
  ],
])('%s is warned of as it should be, and does not stop play', (_, row, change, warnings) => {
  const verdict = verdictOn({ ...manned(drawn(row), [0, 0], [4, 0]).draft, ...change });
  expect(texts(verdict.warnings)).toEqual(warnings);
  expect(verdict.playable).not.toBeNull();
});

test('a console is reached from beside it, but not through a wall', () => {
  const warningsWith = (x) =>
    texts(
      verdictOn(
        use(manned(drawn('...#..'), [0, 0], [1, 0]), { tool: 'objective', objective: 'console' }, [
          x,
          0,
        ]).draft,
      ).warnings,
    );
  expect(warningsWith(2)).toEqual([]);
  expect(warningsWith(4)).toContain('0,0 Abiola cannot reach the objective "Work the console"');
});

test('vehicles narrow the rulesets, and stop play if none is left', () => {
  const { draft } = use(manned(OPEN, [0, 0], [5, 3]), { tool: 'vehicle' }, [2, 2]);
  expect(texts(verdictOn(draft).warnings).join()).toMatch(/^vehicles rule out .*Hard d20/);
  expect(texts(verdictOn({ ...draft, rulesets: ['d20'] }).problems).join()).toContain(
    'no rules for them',
  );
});

test('nobody needs a suit to meet an enemy who has one', () => {
  const airlock = drawn('.....');
  const { draft } = manned(
    { ...airlock, draft: { ...airlock.draft, ...vacuum(0) } },
    [0, 0],
    [4, 0],
  );
  expect(verdictOn(draft).warnings).toEqual([]);
});
