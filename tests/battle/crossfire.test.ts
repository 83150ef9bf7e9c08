import fc from 'fast-check';
import { expect, test } from 'vitest';
import { execute } from '../../src/battle/execute.ts';
import { seededFaces } from '../../src/dice/generator.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { at, move, table } from '../table.ts';

const CROSSROADS = at(5, 3);

test('several watches on one mover fire oldest first, once each, and leave nothing behind', () => {
  const endings = new Set();
  const property = fc.property(
    fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
    fc.array(fc.constantFrom('hold', 'auto'), { minLength: 3, maxLength: 3 }),
    fc.nat(),
    ([west, east, south], kinds, seed) => {
      const game = table(
        `##########.4
         #####3######
         #####+######
         ${west}.........${east}.
         ............
         .....${south}......`,
        { friends: 3, soldiers: { 3: { armour: 'none' } } },
      );
      for (const action of kinds) game.play({ action, at: CROSSROADS });
      // He starts on the crossroads, so that every watch has him from his first step.
      game.set(3, {}, { at: CROSSROADS });
      const { events, battle } = execute(FUSED, game.battle(), move(4, 4), seededFaces(seed));
      const attackers = events.filter(({ type }) => type === 'struck').map((e) => e.attacker);
      const isStanding = battle.soldiers[3].status === 'fighting';
      endings.add(isStanding);
      expect(attackers).toEqual([0, 1, 2].slice(0, isStanding ? 3 : attackers.length));
      for (const owner of attackers) {
        const left = battle.watches.filter((watch) => watch.owner === owner);
        expect(left).toMatchObject(kinds[owner] === 'hold' ? [] : [{ attacked: [3] }]);
      }
      expect(battle.soldiers[3].at).toEqual(CROSSROADS);
      expect(battle.turn).toMatchObject({ soldier: isStanding ? 3 : 4, movePoints: 5 });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(endings.size).toBe(2);
});
