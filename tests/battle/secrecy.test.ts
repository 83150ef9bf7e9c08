import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decide, PLAYERS } from '../../src/ai/index.ts';
import { check, situationOf } from '../../src/battle/check.ts';
import { execute } from '../../src/battle/execute.ts';
import { sightings } from '../../src/battle/seeing.ts';
import { isFighting, occupantOf } from '../../src/battle/state.ts';
import { viewOf } from '../../src/battle/view.ts';
import { seededFaces } from '../../src/dice/generator.ts';
import { allSquares, isSolid } from '../../src/grid/board.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { brawls, forEachStep } from '../brawls.ts';

/** The same battle with one unseen enemy somewhere else unseen, if there is such a place. */
function withEnemyMoved(battle, side, pick) {
  const enemy = battle.soldiers.find(
    (each) => each.side !== side && isFighting(each) && !battle.intel[side].seen.includes(each.id),
  );
  if (!enemy) return undefined;
  const free = allSquares(battle.board).filter(
    (at) => !isSolid(battle.board, at) && !occupantOf(battle, at),
  );
  const first = pick(free.length) - 1;
  return [...free.slice(first), ...free.slice(0, first)]
    .map((at) => ({ ...battle, soldiers: battle.soldiers.with(enemy.id, { ...enemy, at }) }))
    .find((moved) => !sightings(moved, side).includes(enemy.id));
}

test.each(RULESETS)(
  'under $id, moving an unseen enemy changes no view, preview, refusal or AI choice',
  (ruleset) => {
    const pick = seededFaces(1);
    const foggy = brawls(ruleset, { fog: fc.constant(true), terrain: '.......:####%+C=' });
    let comparisons = 0;
    const compared = forEachStep(foggy, 3, ({ before, situation }) => {
      const { side } = situation.soldier;
      const moved = withEnemyMoved(before, side, pick);
      if (!moved) return false;
      const commands = ruleset.actions.map(({ id }) => ({
        action: id,
        target: pick(before.soldiers.length) - 1,
        at: { x: pick(10) - 1, y: pick(8) - 1 },
      }));
      // Thinking is slow, so the players take turns at every third comparison.
      const turn = comparisons++;
      const player = turn % 3 === 0 ? PLAYERS[(turn / 3) % PLAYERS.length] : undefined;
      const [known, knownAfter] = [before, moved].map((battle) => {
        const view = viewOf(battle, side);
        return {
          view,
          previews: commands.map((each) => JSON.stringify(check(ruleset, situationOf(view), each))),
          refusals: commands.map((each) => execute(ruleset, battle, each, seededFaces(1)).reason),
          choice: player && decide(player, ruleset, view, 1),
        };
      });
      expect(knownAfter).toEqual(known);
      return true;
    });
    expect(compared).toBeGreaterThan(20);
  },
);
