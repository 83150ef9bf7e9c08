import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply } from '../../src/battle/apply.ts';
import { isFighting } from '../../src/battle/state.ts';
import { canEnter, cutsCorner, isSolid } from '../../src/grid/board.ts';
import { squaresOf } from '../../src/grid/reach.ts';
import { stepsBetween } from '../../src/grid/square.ts';
import { verdictOf } from '../../src/rulesets/fused/rules/shot.ts';
import { brawls, forEachStep } from '../brawls.ts';

const IN_THE_OPEN = brawls({ fog: fc.constant(false) });

/** Whether an enemy's watch, or his own nerve, came between the order and the deed. */
function isUpset({ ownEvents }) {
  return ownEvents.some(
    ({ note }) => note && (note.cue === 'alert' || ['Freezes', 'Hesitates'].includes(note.label)),
  );
}

test('a previewed path, cost and landing square are what then happens', () => {
  const seen = { routes: 0, drifts: 0 };
  forEachStep(IN_THE_OPEN, 80, (step) => {
    const { plan, ownEvents, situation, action, after } = step;
    if (isUpset(step)) return;
    const { id } = situation.soldier;
    const made = ownEvents
      .filter(({ type, soldier }) => type === 'moved' && soldier === id)
      .filter(({ manner }) => manner !== 'dive' && manner !== 'slide')
      .map(({ to }) => to);
    if (plan.route) {
      seen.routes++;
      expect(made).toEqual(squaresOf(plan.route));
      expect(after.soldiers[id].at).toEqual(plan.after.at);
      expect(after.turn?.movePoints ?? plan.turn.movePoints).toBe(plan.turn.movePoints);
    } else if (action.purpose !== 'watch') {
      if (made.length > 0) seen.drifts++;
      expect(made).toEqual(plan.kick?.flight?.steps ?? []);
    }
  });
  expect(Math.min(seen.routes, seen.drifts)).toBeGreaterThan(100);
});

test('every rolled outcome was in the forecast', () => {
  const WORST_FIRST = ['mortal', 'severe', 'light', 'none'];
  const verdict = ({ rule, outcome }) => {
    if (rule !== 'fused.melee') return verdictOf(outcome);
    const result = WORST_FIRST.find((each) => outcome.includes(each));
    return verdictOf({ result, suppressed: outcome.length > 0 });
  };
  const attacks = forEachStep(IN_THE_OPEN, 80, (step) => {
    if (isUpset(step)) return false;
    const rolls = step.ownEvents.filter(
      ({ type, trace }) => type === 'rolled' && /^fused\.(fire|blast|melee)$/.test(trace.rule),
    );
    for (const { trace, soldier, against } of rolls) {
      const target = trace.rule === 'fused.blast' ? soldier : against;
      const { outcomes } = step.plan.prospects.find((each) => each.soldier === target);
      expect(outcomes.map(({ id }) => id)).toContain(verdict(trace));
      expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
    }
    return rolls.length > 0;
  });
  expect(attacks).toBeGreaterThan(200);
});

test('drift into walls, soldiers and edges never leaves two on a square, or one in a wall', () => {
  const flights = forEachStep(brawls(), 150, ({ before, after, events }) => {
    let battle = before;
    for (const event of events) {
      if (event.type === 'moved') {
        const { from, to, manner, soldier } = event;
        expect(stepsBetween(from, to)).toBe(1);
        expect(isSolid(battle.board, to) || cutsCorner(battle.board, from, to)).toBe(false);
        const isTaken = battle.soldiers.some(
          (other) => isFighting(other) && other.id !== soldier && stepsBetween(other.at, to) === 0,
        );
        if (isTaken) expect(manner).toMatch(/walk|crawl/);
      }
      battle = apply(battle, event);
    }
    expect(battle).toEqual(after);
    const squares = after.soldiers.filter(isFighting).map(({ at }) => at);
    expect(new Set(squares.map(({ x, y }) => `${x},${y}`)).size).toBe(squares.length);
    expect(squares.filter((at) => !canEnter(after.board, at))).toEqual([]);
    return events.some(({ manner }) => manner === 'drift' || manner === 'slide');
  });
  expect(flights).toBeGreaterThan(200);
});

test('no watch outlives its owner’s fall, suppression or next turn', () => {
  const watched = forEachStep(brawls(), 80, ({ after }) => {
    const owners = after.watches.map(({ owner }) => after.soldiers[owner]);
    expect(owners.filter((owner) => !isFighting(owner))).toEqual([]);
    expect(owners.filter(({ pinned, character }) => pinned && !character.hero)).toEqual([]);
    expect(owners.map(({ id }) => id)).not.toContain(after.turn?.soldier);
    return owners.length > 1;
  });
  expect(watched).toBeGreaterThan(50);
});
