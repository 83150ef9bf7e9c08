import { expect, test } from 'vitest';
import { referenceLink } from '../../src/ui/reference/address.ts';
import { showingAt } from '../../src/ui/reference/showing.ts';
import { placeIn, RULES_ROUTE } from '../../src/ui/routes.ts';

const at = (hash: string) => showingAt(placeIn(RULES_ROUTE, hash));

test('an address is read back as it was written', () => {
  const address = { number: 'H9', q: 'burst & #recoil?', ruleset: 'd20', tag: 'reading' };
  expect(at(referenceLink(address)).address).toEqual(address);
  expect(referenceLink({ q: '' })).toBe('#/rules');
});

test('the rule that is asked for is shown, whatever the filters', () => {
  const { sections, current } = at('#/rules/u10?ruleset=fused');
  expect(current.number).toBe('U10');
  expect(sections[0]).toEqual({ title: 'Outside these filters', entries: [current] });
});

test('each mistake in an address is named, and the rest of it still holds', () => {
  const { problems, found } = at('#/rules/H99?ruleset=constructor&q=gambling');
  expect(problems).toEqual([
    'There is no rule “H99”. Those run from H1 to H25.',
    'There is no ruleset “constructor”, so all are shown.',
  ]);
  expect(found.map(({ number }) => number)).toEqual(['Q3']);
});
