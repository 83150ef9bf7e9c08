import { expect, test } from 'vitest';
import { errandOf } from '../../src/ai/normal/errand.ts';
import { situationOf } from '../../src/battle/check.ts';
import { at, table } from '../table.ts';

const WEST = { x: 0, y: 0, width: 5, height: 1 };

/** How far the errand of a soldier who has only to last lies from where he stands. */
function toGo(round: number, armour = 'vest'): number {
  const game = table('..0......#1', {
    soldiers: { 0: { armour } },
    objectives: [{ kind: 'survive', label: 'Last', side: 0, needed: 8 }],
    switches: [{ label: 'Breach', area: WEST, air: false, round }],
  });
  return errandOf(situationOf(game.view())).far(at(2, 0));
}

test('with no suit, normal leaves a bay in the round before it vents, and no sooner', () => {
  expect([toGo(2), toGo(3)]).toEqual([3, 0]);
});

test('in a suit, normal stays in a bay that is about to vent', () => {
  expect(toGo(2, 'spacesuit')).toBe(0);
});

test('normal hunts where there is air before it hunts in vacuum', () => {
  const game = table('....+0+1', { fog: true, zones: [{ ...WEST, air: false }] });
  const { far } = errandOf(situationOf(game.view()));
  expect(far(at(7, 0))).toBe(0);
});
