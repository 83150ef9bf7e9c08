import { describe, expect, test } from 'vitest';
import { ARMOUR_IDS } from '../../src/roster/armour.ts';
import { WEAPON_IDS } from '../../src/roster/weapons.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { STANDARD_SOLDIER } from '../../src/squad/range.ts';
import { blowTrial, fireTrials, hitTrial, summaryOf } from '../../src/squad/trial.ts';
import { table } from '../table.ts';
import { gun, rifleman } from './soldiers.ts';

describe.each(RULESETS)('under $id', (ruleset) => {
  const outcomesInBattle = (shooter, target) => {
    const battle = table('......... 0.....1.. .........', { ruleset, soldiers: [shooter, target] });
    const { id } = ruleset.actions.find(({ purpose }) => purpose === 'shot');
    return battle.plan({ action: id, target: 1 }).prospects[0].outcomes;
  };

  test('the range gives the odds of a battle', () => {
    const hero = rifleman({ hero: true, armour: 'heavy-armour' });
    expect(fireTrials(hero, ruleset)[0].prospect.outcomes).toEqual(
      outcomesInBattle(hero, STANDARD_SOLDIER),
    );
    expect(hitTrial(hero, ruleset).prospect.outcomes).toEqual(
      outcomesInBattle(STANDARD_SOLDIER, hero),
    );
  });

  test('a blade has the odds of a battle, which are better than those of bare hands', () => {
    const fencer = rifleman({ kit: ['power-blade'] });
    const battle = table('01', { ruleset, soldiers: [fencer, STANDARD_SOLDIER] });
    const { mode, prospect, effect } = blowTrial(fencer, ruleset);
    expect(mode).toBe('power blade');
    expect(prospect.outcomes).toEqual(
      battle.plan({ action: 'melee', target: 1 }).prospects[0].outcomes,
    );
    expect(effect.harm).toBeGreaterThan(blowTrial(rifleman(), ruleset).effect.harm);
  });

  test('every weapon has odds, even empty', () => {
    for (const id of WEAPON_IDS) {
      const gear = id === 'grenade' ? { weapons: [] } : { ...gun(id, 0), grenades: 0 };
      expect(fireTrials(rifleman(gear), ruleset)[0]?.weapon).toBe(id);
    }
  });

  test('no armour is worse than none, and the heaviest is better', () => {
    const harms = ARMOUR_IDS.map((armour) => hitTrial(rifleman({ armour }), ruleset).effect.harm);
    expect(Math.max(...harms)).toBe(harms[0]);
    expect(harms.at(-1)).toBeLessThan(harms[0]);
  });

  test('his sheet is his own', () => {
    expect(summaryOf(rifleman(gun('dmr')), ruleset)).toMatchObject({ arms: 'DMR', strength: 1 });
  });
});

test('each mode is tried, then the underbarrel, then a grenade', () => {
  const trials = fireTrials(
    rifleman(gun('carbine', 60, ['em-assist', 'underbarrel-launcher'])),
    FUSED,
  );
  expect(trials.map(({ weapon, mode }) => `${weapon}: ${mode}`)).toEqual([
    'carbine: Single, EM assist',
    'carbine: Burst, EM assist',
    'carbine: Full auto',
    'carbine: Blind fire',
    'grenade-launcher: Launch',
    'grenade: Grenade',
  ]);
});
