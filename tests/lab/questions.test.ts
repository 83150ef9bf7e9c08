import { describe, expect, test } from 'vitest';
import { explain } from '../../src/dice/explain.ts';
import { scriptedFaces } from '../../src/dice/generator.ts';
import { findRule } from '../../src/lab/index.ts';
import { questionBehind, questionOf } from '../../src/lab/questions.ts';
import { facesIn } from '../../src/lab/stages.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { brawls, forEachStep } from '../brawls.ts';
import { table } from '../table.ts';

/** Through text, as a link carries it. */
const setUp = ({ rule, input }) =>
  findRule(rule).setUp(Object.entries(input).map(([name, value]) => [name, String(value)]));

/** A defence reaches the lab as one number, so only its working is worded differently. */
const told = (trace) =>
  explain(trace).map(({ dice, text }) => ({ dice, text: text.replace(/ SN .*= /, ' SN ') }));

describe.each(RULESETS)('under $id', (ruleset) => {
  test('every roll opens in the lab, and is told there as the log tells it', () => {
    const examined = forEachStep(brawls(ruleset), 12, ({ events }) => {
      const rolls = events.filter(({ type }) => type === 'rolled');
      for (const event of rolls) {
        expect(questionBehind(event), event.trace.rule).toBeDefined();
        const faces = scriptedFaces(facesIn(event.trace));
        const { trace } = setUp(questionBehind(event)).roll(faces);
        expect(told(trace)).toEqual(told(event.trace));
        expect(faces.unused()).toEqual([]);
      }
      for (const event of events.filter(({ type, trace }) => type === 'roundBegan' && trace))
        expect(setUp(questionBehind(event)).distribution().rows).toHaveLength(2);
      return rolls.length > 0;
    });
    expect(examined).toBeGreaterThan(50);
  });

  test('every preview opens in the lab, and an attack shows the same odds there', () => {
    const examined = forEachStep(brawls(ruleset), 12, ({ action, plan, command }) => {
      const { prospects = [], gates = [], call } = plan;
      const calls = prospects.flatMap((prospect) => prospect.breakdown().calls);
      for (const each of [...calls, ...gates.map((gate) => gate.call), ...(call ? [call] : [])])
        expect(setUp(questionOf(each)).distribution().rows.length).toBeGreaterThan(0);
      const isAttack = ['shot', 'melee', 'aim', 'watch', 'cone'].includes(action.purpose);
      // A blast's bar and a return blow's blend several rolls.
      const plain = prospects.filter(({ soldier }) => isAttack && soldier !== plan.after.id);
      for (const { outcomes, breakdown } of plain) {
        const { rows } = setUp(questionOf(breakdown().calls[0])).distribution();
        expect(
          rows.filter((row) => row.exactly > 0).map((row) => [row.label, row.exactly]),
          JSON.stringify(command),
        ).toEqual(outcomes.map(({ label, chance }) => [label, expect.closeTo(chance, 10)]));
      }
      return plain.length > 0;
    });
    expect(examined).toBeGreaterThan(25);
  });
});

test.each([
  ['fused', 'single', { skill: 3, quality: 8, cover: 'full', exposed: false }],
  ['quality', 'fire', { quality: 8, skill: 8, cover: 'hard', physique: 8 }],
  ['2d6', 'fire', { number: 10, level: 3, cover: 'full', endurance: 9, left: 27 }],
])('a shot under %s arrives with its weapon, range, armour and cover', (id, action, rest) => {
  const ruleset = RULESETS.find((each) => each.id === id);
  const [prospect] = table('0....C1', { ruleset }).plan({ action, target: 1 }).prospects;
  expect(questionOf(prospect.breakdown().calls[0])).toEqual({
    rule: `${id}.shot`,
    input: { weapon: 'assault-rifle', squares: 6, armour: 'vest', ...rest },
  });
});
