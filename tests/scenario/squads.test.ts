import { describe, expect, it } from 'vitest';
import { FileError } from '../../src/files/error.ts';
import { hasFooting } from '../../src/grid/board.ts';
import { type Square, stepsBetween } from '../../src/grid/square.ts';
import { squaresIn } from '../../src/scenario/area.ts';
import { withDefaultSquads } from '../../src/scenario/default-squads.ts';
import { boardOf } from '../../src/scenario/deploy.ts';
import { freeName } from '../../src/scenario/names.ts';
import { parseScenario } from '../../src/scenario/parse.ts';
import type { Scenario, WrittenScenario } from '../../src/scenario/schema.ts';
import { TROOP_IDS, troop } from '../../src/scenario/troops.ts';

type Ground = Omit<WrittenScenario, 'sides'>;

function ground(map: string[], gravity = true): Ground {
  const about = { id: 'test', name: 'Test', summary: 'A test.' };
  return {
    format: 'third-law-scenario',
    version: 2,
    ...about,
    gravity,
    map,
    roundLimit: 9,
    winnerAtLimit: 1,
  };
}

function manned(...given: Parameters<typeof withDefaultSquads>): Scenario {
  return parseScenario(withDefaultSquads(...given));
}

function startsOf({ sides }: Scenario): Square[][] {
  return sides.map(({ soldiers }) => soldiers.map(({ at }) => at));
}

const FLOOR: string[] = Array(6).fill('........');

describe('ready-made troops', () => {
  it.each(TROOP_IDS)('a %s is within his slots, suited or not', (id) => {
    const side = (x: number, airtight: boolean) => ({
      name: 'Side',
      orders: 'Win.',
      soldiers: [troop(id, `No. ${x}`, { x, y: 0 }, airtight)],
    });
    const { sides } = parseScenario({ ...ground(FLOOR), sides: [side(0, false), side(1, true)] });
    expect(sides.map(({ soldiers }) => soldiers[0]?.armour)).toEqual(['vest', 'spacesuit']);
  });

  it('has 64 plain names, and more after those', () => {
    const names: string[] = [];
    while (names.length < 200) names.push(freeName(names));
    expect(new Set(names).size).toBe(200);
    expect(names.slice(0, 64).join()).not.toMatch(/\d/);
    expect(freeName([freeName([]).toUpperCase()])).toBe(names[1]);
  });
});

describe('default squads', () => {
  it('start four a side at far ends of a bare floor', () => {
    const [ours = [], theirs = []] = startsOf(manned(ground(FLOOR)));
    expect([ours.length, theirs.length]).toEqual([4, 4]);
    expect(Math.min(...ours.flatMap((a) => theirs.map((b) => stepsBetween(a, b))))).toBeGreaterThan(
      4,
    );
  });

  it('keep to the largest area', () => {
    const starts = startsOf(manned(ground(Array(4).fill('..#.......'))));
    expect(starts.flat().filter(({ x }) => x < 3)).toEqual([]);
  });

  it('shrink to one a side in a cupboard', () => {
    expect(startsOf(manned(ground(['#..#'])))).toEqual([[{ x: 1, y: 0 }], [{ x: 2, y: 0 }]]);
  });

  it('wear suits and hold on, on a map that is mostly space', () => {
    const scenario = manned(ground(['~~~~~~~~~~~~', '~:::~~~~:::~', '~~~~~~~~~~~~'], false));
    for (const { at, armour } of scenario.sides.flatMap(({ soldiers }) => soldiers)) {
      expect([armour, hasFooting(boardOf(scenario), at)]).toEqual(['spacesuit', true]);
    }
  });

  it('float where there is nothing at all to hold', () => {
    expect(startsOf(manned(ground(FLOOR, false))).flat()).toHaveLength(8);
  });

  it('stay within the starts given, and equal when one is cramped', () => {
    const wide = squaresIn({ x: 0, y: 0, width: 8, height: 1 });
    const cramped = wide.slice(0, 2);
    const [ours, theirs] = startsOf(manned(ground(FLOOR), [wide.toReversed(), cramped]));
    expect(theirs).toEqual(cramped);
    expect(ours).toEqual(wide.toReversed().slice(0, 2));
  });

  it('go opposite the one start that is given', () => {
    const [ours] = startsOf(manned(ground(FLOOR), [undefined, [{ x: 0, y: 0 }]]));
    expect(ours).toEqual([{ x: 7, y: 5 }]);
  });

  it.each([
    [['#.#'], 'no room'],
    [['~~~'], 'no room'],
    [['..?'], 'not a terrain glyph'],
  ])('refuse %j', (map, cause) => {
    expect(() => withDefaultSquads(ground(map))).toThrow(FileError);
    expect(() => withDefaultSquads(ground(map))).toThrow(cause);
  });
});
