import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { apply } from '../../src/battle/apply.ts';
import { legalChoices, offeredActions, situationOf } from '../../src/battle/check.ts';
import { execute } from '../../src/battle/execute.ts';
import { sightings } from '../../src/battle/seeing.ts';
import { isFighting, occupantOf } from '../../src/battle/state.ts';
import { explain } from '../../src/dice/explain.ts';
import { seededFaces } from '../../src/dice/generator.ts';
import { canEnter, cutsCorner, isSolid } from '../../src/grid/board.ts';
import { squaresOf } from '../../src/grid/route.ts';
import { stepsBetween } from '../../src/grid/square.ts';
import { ARMOUR_IDS } from '../../src/roster/armour.ts';
import { WEAPON_IDS } from '../../src/roster/weapons.ts';
import { citation } from '../../src/rulebook/index.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { actionLook } from '../../src/ui/hud/action-looks.ts';
import { brawls, steps } from '../brawls.ts';
import { at, table } from '../table.ts';

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const ofType = (events, wanted: string) => events.filter(({ type }) => type === wanted);

/** Whether an enemy's watch, or a roll that he had to pass first, came between the order and the deed. */
function isUpset({ ownEvents }) {
  return ownEvents.some(
    ({ note }) =>
      note && (note.cue === 'alert' || ['Freezes', 'Hesitates', 'Too weak'].includes(note.label)),
  );
}

const attacksOf = (game) =>
  legalChoices(game.ruleset, situationOf(game.view())).filter(({ action }) =>
    ['shot', 'cone', 'blast'].includes(action.purpose),
  );

describe.each(RULESETS)('$id', (ruleset) => {
  let all = [];
  let foreseen = [];
  let inFog = [];
  beforeAll(() => {
    const play = (fog: boolean, numRuns: number) =>
      fc
        .sample(brawls(ruleset, { fog: fc.constant(fog) }), { seed: 1, numRuns })
        .flatMap((brawl) => [...steps(brawl)]);
    const inTheOpen = play(false, 40);
    inFog = play(true, 20);
    all = [...inTheOpen, ...inFog];
    foreseen = inTheOpen.filter((step) => !isUpset(step));
  }, 120_000);

  test('every forecast’s chances total 1', () => {
    const forecasts = all.flatMap(({ plan }) => [
      ...(plan.prospects ?? []).map(({ outcomes }) => outcomes),
      ...(plan.stops ? [plan.stops()] : []),
    ]);
    expect(forecasts.length).toBeGreaterThan(300);
    expect(
      forecasts.filter((odds) => Math.abs(sum(odds.map(({ chance }) => chance)) - 1) > 1e-9),
    ).toEqual([]);
  });

  test('every attack’s outcome was in the forecast', () => {
    const attacks = foreseen.flatMap(({ plan, ownEvents }) =>
      ofType(ownEvents, 'struck').map((struck) => ({ plan, struck })),
    );
    expect(attacks.length).toBeGreaterThan(100);
    for (const { plan, struck } of attacks) {
      const { outcomes } = plan.prospects.find(({ soldier }) => soldier === struck.soldier);
      expect(outcomes.map(({ id }) => id)).toContain(struck.outcome);
    }
  });

  test('a shot’s outcomes come about as often as was forecast', () => {
    const game = table('0.....=1', { ruleset });
    const [{ command, plan }] = attacksOf(game);
    const faces = seededFaces(1);
    const played = Array.from(
      { length: 2000 },
      () => ofType(execute(ruleset, game.battle(), command, faces).events, 'struck')[0].outcome,
    );
    for (const { id, chance } of plan.prospects[0].outcomes) {
      expect(
        Math.abs(played.filter((outcome) => outcome === id).length / played.length - chance),
      ).toBeLessThan(0.035);
    }
  });

  test('a previewed path, cost and landing square are what then happens', () => {
    const seen = { routes: 0, drifts: 0 };
    for (const { plan, ownEvents, situation, action } of foreseen) {
      const { id, at: start } = situation.soldier;
      const made = ofType(ownEvents, 'moved')
        .filter(({ soldier, manner }) => soldier === id && manner !== 'dive' && manner !== 'slide')
        .map(({ to }) => to);
      if (plan.stops) {
        expect(plan.stops().map(({ outcome }) => outcome.at)).toContainEqual(made.at(-1) ?? start);
      } else if (plan.route) {
        seen.routes++;
        expect(made).toEqual(squaresOf(plan.route));
        expect(ofType(ownEvents, 'turnSpent').at(-1).turn).toEqual(plan.turn);
      } else if (action.purpose !== 'watch') {
        if (made.length > 0) seen.drifts++;
        expect(made).toEqual(plan.kick?.flight?.steps ?? []);
      }
    }
    expect(Math.min(seen.routes, seen.drifts)).toBeGreaterThan(30);
  });

  test('the events alone give the next state, with nobody in a wall or on another’s square', () => {
    for (const { before, after, events } of all) {
      let battle = before;
      for (const event of events) {
        if (event.type === 'moved') {
          const { from, to, manner, soldier } = event;
          expect(stepsBetween(from, to)).toBe(1);
          const isBlocked = isSolid(battle.board, to) || cutsCorner(battle.board, from, to);
          if (isBlocked) expect(battle.soldiers[soldier].character.vehicle.kind).toBe('drone');
          if (isFighting(battle.soldiers[soldier]) && occupantOf(battle, to))
            expect(manner).toMatch(/walk|crawl|jet|drive/);
        }
        battle = apply(battle, event);
      }
      expect(JSON.stringify(battle.soldiers)).toBe(JSON.stringify(after.soldiers));
      const squares = after.soldiers.filter(isFighting).map(({ at }) => at);
      expect(new Set(squares.map(({ x, y }) => `${x},${y}`)).size).toBe(squares.length);
      expect(squares.filter((at) => !canEnter(after.board, at))).toEqual([]);
    }
  });

  test('each side sees whom a look at every line would show', () => {
    for (const { after } of inFog) {
      for (const side of [0, 1])
        expect(after.intel[side].seen.toSorted((a, b) => a - b)).toEqual(sightings(after, side));
    }
    const changes = inFog.filter(({ events }) =>
      events.some(({ type }) => type === 'spotted' || type === 'lost'),
    );
    expect(changes.length).toBeGreaterThan(20);
  });

  test('no watch outlives its owner’s fall, suppression or next turn', () => {
    const isStale = ({ id, pinned, character, status }, { turn }) =>
      status !== 'fighting' || (pinned && !character.hero) || id === turn?.soldier;
    expect(
      all.filter(({ after }) =>
        after.watches.some(({ owner }) => isStale(after.soldiers[owner], after)),
      ),
    ).toEqual([]);
  });

  test('every roll, note and preview is put into words, under a rule that has an entry', () => {
    const lines = all.flatMap(({ events, plan, after }) => [
      ...events.flatMap((event) =>
        event.trace ? explain(event.trace) : (event.note ?? (event.rule ? event : [])),
      ),
      ...(plan.prospects ?? []).flatMap((prospect) => prospect.breakdown().rolls),
      ...(plan.gates ?? []),
      ...ruleset.summary(after.soldiers[plan.after.id]).tags,
    ]);
    const isPoor = ({ number, rule = number, text, headline, detail }) =>
      !citation(rule) || /undefined|NaN|null|\[object|^$/.test(text ?? `${headline} ${detail}`);
    expect(lines.length).toBeGreaterThan(1000);
    expect(lines.filter(isPoor)).toEqual([]);
  });

  test('every die that is rolled is shown', () => {
    const facesIn = (step) => ('face' in step ? 1 : sum(step.steps.map(facesIn)));
    const traces = all.flatMap(({ events }) => events.flatMap(({ trace }) => trace ?? []));
    expect(
      traces.filter(
        (trace) => sum(explain(trace).map(({ dice }) => dice.length)) !== facesIn(trace),
      ),
    ).toEqual([]);
  });

  test('no two actions on one bar share a key', () => {
    for (const { situation } of all) {
      const keys = offeredActions(ruleset, situation).map((action) => actionLook(action).control);
      expect(keys).toEqual([...new Set(keys)]);
    }
  });

  test('every weapon is forecast against every armour, within the run budget', () => {
    for (const id of WEAPON_IDS) {
      const gear =
        id === 'grenade' ? { weapons: [], grenades: 1 } : { weapons: [{ id, rounds: 30 }] };
      const shooter = {
        ...gear,
        levels: { combat: 5, 'small-arms': 5, 'support-weapons': 5, 'thrown-weapons': 5 },
      };
      for (const [place, armour] of ARMOUR_IDS.entries()) {
        const attacks = attacksOf(
          table('0...=1', {
            ruleset,
            soldiers: { 0: shooter, 1: { armour, hero: place % 2 === 0 } },
          }),
        );
        const outcomes = attacks.flatMap(({ plan }) =>
          plan.prospects.filter(({ soldier }) => soldier === 1).map((each) => each.outcomes),
        );
        expect(outcomes.length, `${id} against ${armour}`).toBeGreaterThan(0);
        for (const odds of outcomes)
          expect(sum(odds.map(({ chance }) => chance))).toBeCloseTo(1, 9);
      }
    }
  });

  test('an assault rifle throws a floater two squares back, unless it is recoilless', () => {
    const landing = (mods: string[]) => {
      const soldiers = { 0: { weapons: [{ id: 'assault-rifle', rounds: 30, mods }] } };
      const game = table('....0....1', { ruleset, gravity: false, soldiers });
      const { events } = execute(
        ruleset,
        game.battle(),
        attacksOf(game)[0].command,
        seededFaces(1),
      );
      return ofType(events, 'moved')
        .filter(({ manner }) => manner === 'drift')
        .at(-1)?.to;
    };
    expect([landing([]), landing(['recoilless'])]).toEqual([at(2, 0), undefined]);
  });
});
