import { describe, expect, test } from 'vitest';
import { seededFaces } from '../../src/dice/generator.ts';
import { definedRules } from '../../src/dice/rule.ts';
import { compare, upshotsOf } from '../../src/lab/comparison.ts';
import { chanceIn, outcomesAcross } from '../../src/lab/distribution.ts';
import { findRule, PUBLIC_RULES } from '../../src/lab/index.ts';
import { facesIn, stagesOf } from '../../src/lab/stages.ts';
import { distributionAt, idleInputs, measured, usualMeasure } from '../../src/lab/sweep.ts';
import { BATCHES, TRIALS, tallying } from '../../src/lab/trials.ts';
import { readFaces, walk } from '../../src/lab/walk.ts';
import { citation } from '../../src/rulebook/index.ts';
import '../../src/rulesets/index.ts';

const setUp = (id, inputs = {}) =>
  findRule(id).setUp(Object.entries({ ...findRule(id).example, ...inputs }));

/** The example, and the example with each input in turn at each end of its control. */
const variations = ({ example, inputs }) => [
  example,
  ...Object.entries(inputs).flatMap(([name, { usual }]) =>
    [...new Set([usual[0], usual[1], usual.at(-1)])].map((value) => ({
      ...example,
      [name]: value,
    })),
  ),
];

const idsIn = (trace) => [trace.rule, ...trace.steps.filter((step) => step.rule).flatMap(idsIn)];

describe.each(PUBLIC_RULES)('$id', (rule) => {
  test('cites rules that exist, and has exact odds at the ends of every control', () => {
    expect(rule.cites.filter((number) => !citation(number))).toEqual([]);
    const found = variations(rule).map((values) => distributionAt(rule, values));
    expect(found[0]).not.toBeNull();
    for (const { rows } of found.filter(Boolean)) {
      expect(rows[0]['at-least']).toBeCloseTo(1, 9);
      expect(rows.at(-1)['at-most']).toBeCloseTo(1, 9);
      if (!rule.isSpatial)
        expect(rows.filter(({ answer, tone }) => typeof answer === 'string' && !tone)).toEqual([]);
    }
  });

  test('asks for real dice one at a time, and shows each in the order it fell', () => {
    const setup = setUp(rule.id);
    for (let seed = 0; seed < 6; seed++) {
      const sides = [];
      const source = seededFaces(seed);
      const { trace, outcome } = setup.roll((size) => sides.push(size) && source(size));
      const faces = facesIn(trace);
      const drawn = stagesOf(trace).flatMap(({ dice }) => dice.filter((die) => die.sides));
      expect(drawn.map((die) => [die.sides, die.face])).toEqual(
        faces.map((face, at) => [sides[at], face]),
      );
      for (const [known, size] of sides.entries()) {
        const { rolled, next, stages } = walk(setup, faces.slice(0, known));
        expect([rolled, next.sides]).toEqual([null, size]);
        const shown = [...stages, next.stage].flatMap(({ dice }) =>
          dice.filter((die) => die.sides && die.face),
        );
        expect(shown.map(({ face }) => face)).toEqual(faces.slice(0, known));
      }
      expect(walk(setup, [...faces, 3])).toMatchObject({
        rolled: { outcome },
        next: null,
        spare: [3],
      });
    }
  });
});

test('every rule that the game defines is played on some page', () => {
  const played = new Set(
    PUBLIC_RULES.flatMap((rule) =>
      variations(rule)
        .filter((values) => distributionAt(rule, values))
        .flatMap((values) => {
          const [setup, faces] = [rule.setUp(Object.entries(values)), seededFaces(1)];
          return Array.from({ length: 40 }, () => idsIn(setup.roll(faces).trace)).flat();
        }),
    ),
  );
  const ofTheGame = [...definedRules().keys()].filter((id) =>
    /^(battle|fused|d20|quality|2d6)\./.test(id),
  );
  // That one only counts the outcome of a save.
  expect(ofTheGame.filter((id) => !played.has(id))).toEqual(['d20.check']);
});

describe('a distribution', () => {
  test('gives at least, at most and the mean', () => {
    const { rows, mean } = setUp('quality.rally', { quality: 8, leadership: 2 }).distribution();
    expect(rows.map((row) => [row.answer, row.exactly, row['at-least'], row['at-most']])).toEqual([
      [0, 0.25, 1, 0.25],
      [1, 0.25, 0.75, 0.5],
      [2, 0.25, 0.5, 0.75],
      [3, 0.25, 0.25, 1],
    ]);
    expect(mean).toMatchObject({ name: 'suppressions removed', value: 1.5 });
  });

  test('has the machine gun’s true mean', () => {
    const { mean } = setUp('quality.damage', {
      impact: 12,
      firepower: 1,
      firepowerDie: 10,
    }).distribution();
    expect(mean.value).toBeCloseTo(319 / 48, 9);
  });

  test('answers for numbers that cannot happen', () => {
    const moves = setUp('quality.combat-move').distribution();
    expect([0, 3, 13].map((points) => chanceIn(moves, points, 'at-least'))).toEqual([
      1,
      expect.closeTo(5 / 6),
      0,
    ]);
    expect([0, 13].map((points) => chanceIn(moves, points, 'at-most'))).toEqual([0, 1]);
  });

  test('shares an axis with another rule’s, in order', () => {
    const both = ['fused.shot', 'd20.shot'].map((id) => setUp(id).distribution());
    expect(outcomesAcross(both).map(({ answer }) => answer)).toEqual([
      'miss',
      'cover',
      'none',
      'suppressed',
      'light',
      'severe',
      'mortal',
    ]);
  });
});

test('a sweep shows the chance of a wound, for a hero or not, and leaves a gap where there is no shot', () => {
  const rule = findRule('d20.shot');
  const woundChance = (values) => {
    const distribution = distributionAt(rule, { ...rule.example, armour: 'none', ...values });
    return measured(distribution, usualMeasure(rule, distribution));
  };
  expect([woundChance({}), woundChance({ hitPoints: 8 }), woundChance({ squares: 9 })]).toEqual([
    0.65, 0.65, 0.6,
  ]);
  const shot = findRule('quality.shot');
  expect(distributionAt(shot, { ...shot.example, weapon: 'smg', squares: 41 })).toBeNull();
});

test('inputs that change nothing are known', () => {
  const rule = findRule('d20.shot');
  expect(idleInputs(rule, rule.example)).toEqual(['prone', 'zeroG']);
  expect(idleInputs(rule, { ...rule.example, mode: 'auto', squares: 9 })).toEqual(['aimed']);
});

describe('a step', () => {
  test('says which die beat which', () => {
    const [{ dice }] = walk(setUp('quality.fire'), [5, 4, 2, 4]).stages;
    expect(dice.map(({ name, verdict }) => [name, verdict?.label])).toEqual([
      ['Combat', 'beats 4'],
      ['Skill', 'ties, so loses'],
      ['Range', 'ignored'],
      ['Cover', undefined],
    ]);
  });

  test('names each modifier, and shows what every face would have done', () => {
    const [hit] = walk(setUp('fused.shot', { mode: 'burst', squares: 9 }), [11]).stages;
    expect(hit.modifiers.map(({ name }) => name)).toEqual(['skill', 'range', 'recoil']);
    expect(hit.strip.findIndex(({ label }) => label === 'Hit') + 1).toBe(11);
  });

  test('shows a hit moved off the cover', () => {
    const [, { body }] = walk(setUp('d20.shot', { cover: 'full' }), [20, 17]).stages;
    expect(body).toMatchObject({
      rolled: 'torso',
      struck: 'head',
      cover: { torso: 'full', head: 'none' },
    });
  });

  test('does not tell a total while some of its dice are to come', () => {
    expect(walk(setUp('2d6.damage', { dice: 5 }), [1, 2, 3]).stages[0].text).toBe('');
  });
});

test('cover’s open shift is shown on both dice', () => {
  const { shifts } = setUp('quality.damage', { impact: 12, armour: 10, cover: 'hard' });
  expect(shifts.map(({ name, from, to }) => [name, from, to])).toEqual([
    ['Armour', 10, 12],
    ['Impact', 12, 10],
  ]);
});

test('faces are read as people write them, and a wrong one is named', () => {
  expect(readFaces(' 4,10  5; 06,')).toEqual([4, 10, 5, 6]);
  expect(() => readFaces('4, 2.5')).toThrow('"2.5" is not a face');
  expect(() => readFaces('1 '.repeat(201))).toThrow('at most 200');
  expect(() => walk(setUp('fused.shot'), [14, 12, 9])).toThrow(
    'die 3 is a d8, which cannot show 9',
  );
});

test.each([
  ['smoke -2, Scope +1', '5 against SN 10 −2 smoke +1 Scope = 9'],
  ['smoke - 2; +1 Zero-G drill', '5 against SN 10 −2 smoke +1 Zero-G drill = 9'],
  ['level 2: −3,, 1', '5 against SN 10 −3 level 2 +1 modifier = 8'],
])('the modifiers "%s" are told by name', (modifiers, text) => {
  expect(walk(setUp('2d6.check', { modifiers }), [2, 3]).stages[0].text).toContain(text);
});

test.each(['smoke', 'smoke -100', 'smoke -1.5', 'smoke -2 scope +1', '2 smoke 1'])(
  'the modifiers "%s" are refused',
  (modifiers) => {
    expect(() => setUp('2d6.check', { modifiers })).toThrow('modifiers must be');
  },
);

test('ten thousand rolls settle on the exact odds, and a seed repeats them', () => {
  const setup = setUp('fused.shot');
  const { rolls, counts } = BATCHES.map(tallying(setup, 1)).at(-1);
  expect(rolls).toBe(TRIALS);
  for (const { answer, exactly } of setup.distribution().rows)
    expect(Math.abs(counts.get(answer) / TRIALS - exactly)).toBeLessThan(0.02);
  expect(tallying(setup, 1)(TRIALS).counts).toEqual(counts);
});

describe('one shot under four rulesets', () => {
  const SHOT = {
    weapon: 'assault-rifle',
    squares: 8,
    combat: 3,
    skill: 3,
    physique: 3,
    armour: 'vest',
  };
  const compared = (more) => compare(Object.entries({ ...SHOT, ...more }));

  test.each([
    [{}, [9, 27, 35, 25, 4]],
    [{ cover: 'barrier' }, [25, 31, 25, 17, 3]],
    [{ cover: 'crate' }, [49, 27, 14, 9, 1]],
    [{ cover: 'crate', aimed: true }, [16, 17, 38, 26, 3]],
  ])('has the rulebook’s odds for Third Law with %j', (more, odds) => {
    const [{ plan }] = compared(more);
    expect(plan.prospects[0].outcomes.map(({ chance }) => Math.round(chance * 100))).toEqual(odds);
  });

  test('answers for every gun, in either mode and in zero g', () => {
    for (const weapon of findRule('fused.shot').inputs.weapon.usual) {
      for (const { plan } of compared({
        weapon,
        mode: 'burst',
        zeroG: true,
        hero: true,
        dodges: true,
      }))
        expect(
          upshotsOf(plan).reduce((sum, chance) => sum + chance),
          plan.reason,
        ).toBeCloseTo(1, 9);
    }
  });

  test('says why a ruleset has no shot', () => {
    const refusals = compared({ cover: 'crate', exposed: false }).filter(({ plan }) => plan.reason);
    expect(refusals.map(({ ruleset, plan }) => [ruleset.id, plan.reason])).toEqual([
      ['d20', expect.stringContaining('ducked')],
    ]);
  });
});
