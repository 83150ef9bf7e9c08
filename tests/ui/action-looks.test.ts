import { expect, test } from 'vitest';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { actionLook, inBarOrder } from '../../src/ui/hud/action-looks.ts';

test('an action that comes and goes joins the free end of the chips, and moves no other', () => {
  const offered = (...ids) => FUSED.actions.filter(({ id }) => ids.includes(id));
  const bar = inBarOrder(offered('single', 'blind', 'rally', 'end-turn'));
  const row = (size) => bar.filter((each) => actionLook(each).size === size).map(({ id }) => id);
  expect(row('tile')).toEqual(['single', 'end-turn']);
  expect(row('chip')).toEqual(['rally', 'blind']);
});
