import { describe, expect, test } from 'vitest';
import { CARES, fateOf, hurt, isDead, isFit, isHurt } from '../../src/campaign/health/health.ts';
import { daysToHeal, passDay } from '../../src/campaign/health/recovery.ts';
import { treat, treatmentsFor, whyUntreated } from '../../src/campaign/health/treatments.ts';
import { hand, rolling } from './hands.ts';

/** First Aid and Surgery at SN 10. */
const MEDIC = { id: 1, levels: { science: 3, 'first-aid': 3, medical: 3 } };
const COMATOSE = hand({ health: { damage: 27, coma: 2 } });
const KILLED = hand({ health: { damage: 27, death: { fate: 'was shot', isFinal: false } } });
const CLEAN = 1;

const day = (him, care, dice = []) => rolling(dice, (scribe) => passDay(him, care, scribe));

function offered(patient, medic = MEDIC, care = 'none') {
  return treatmentsFor(patient, [patient, hand(medic)], care);
}

const treated = (patient, dice) =>
  rolling(dice, (scribe) => treat(patient, offered(patient)[0], scribe));

describe('healing (U16)', () => {
  test('a day heals 1, 2, 4 or 7 by the care', () => {
    const him = hand({ health: { damage: 13 } });
    expect(CARES.map((care) => day(him, care).health.damage)).toEqual([12, 11, 9, 6]);
    expect(CARES.map((care) => daysToHeal(him, care))).toEqual([13, 7, 4, 2]);
  });

  test.each([
    ['wound', [3, 3, 3, 3, 1, 0, 0]],
    ['burn', [3, 3, 3, 3, 3, 3, 1]],
  ])('without First Aid a %s waits', (kind, expected) => {
    let him = hurt(hand(), 3, kind);
    const course = expected.map(() => {
      him = day(him, 'field');
      return him.health.damage;
    });
    expect(course).toEqual(expected);
  });

  test.each(CARES)('the days foretold are the days that it takes with care of %s', (care) => {
    for (const [undressed, setback] of [
      [0, 0],
      [4, 2],
      [0, 4],
      [1, 4],
    ]) {
      let him = hand({ health: { damage: 15, undressed, setback } });
      const foretold = daysToHeal(him, care);
      let days = 0;
      for (; isHurt(him); days++) him = day(him, care);
      expect([days, him]).toEqual([foretold, hand()]);
    }
  });

  test('a hospital loses no day to a fever or an undressed wound (A27)', () => {
    const him = hand({ health: { damage: 15, undressed: 4, setback: 4 } });
    expect(day(him, 'hospital').health).toMatchObject({ damage: 8, undressed: 0, setback: 0 });
  });
});

describe('First Aid (U16, A25)', () => {
  const wounded = hurt(hand(), 10);

  test('lets him heal from the first day', () => {
    const dressed = treated(wounded, [4, 5]);
    expect(offered(dressed)).toEqual([]);
    expect(day(dressed, 'field').health.damage).toBe(8);
  });

  test('fails on the SN itself, and then waits for the next day', () => {
    const failed = treated(wounded, [5, 5]);
    expect([offered(failed), whyUntreated(failed)]).toEqual([
      [],
      expect.stringMatching(/tomorrow/),
    ]);
    expect(offered(day(failed, 'field'))).toMatchObject([{ id: 'first-aid' }]);
  });

  test('is by the best hand, with 2 for a medkit, less his own injury', () => {
    const chance = (medic) => 36 * offered(wounded, { ...MEDIC, ...medic })[0].chance;
    expect(offered(wounded)[0].medic.id).toBe(1);
    expect(chance({})).toBeCloseTo(30);
    expect(chance({ kit: ['medkit'] })).toBeCloseTo(35);
    expect(chance({ health: { damage: 9 } })).toBeCloseTo(21);
  });

  test('falls to the patient himself when the medic is in a coma', () => {
    expect(offered(wounded, { ...MEDIC, health: COMATOSE.health })[0].medic.id).toBe(0);
  });
});

describe('a coma (U14)', () => {
  test('heals nothing, and kills when it runs out', () => {
    const later = day(COMATOSE, 'sickbay');
    expect(later.health).toMatchObject({ damage: 27, coma: 1 });
    expect([isFit(later), daysToHeal(later, 'sickbay')]).toEqual([false, null]);
    expect(fateOf(day(later, 'sickbay'))).toBe('died in a coma');
  });

  test('is for Surgery alone, which wakes him with 1 point and a roll on the table', () => {
    expect(offered(COMATOSE).map(({ id }) => id)).toEqual(['surgery']);
    expect(treated(COMATOSE, [4, 5, 3]).health).toMatchObject({
      damage: 26,
      coma: null,
      setback: 2,
    });
  });

  test('a failed Surgery kills, past reviving', () => {
    const dead = treated(COMATOSE, [5, 5]);
    expect([fateOf(dead), offered(dead)]).toEqual(['died under surgery', []]);
  });

  test('a hospital’s surgeon operates at SN 12, even on his last day (A27)', () => {
    const last = day(COMATOSE, 'none');
    expect(isFit(day(last, 'hospital', [5, 6, CLEAN]))).toBe(true);
    expect(isDead(day(last, 'hospital', [6, 6, 1, 2]))).toBe(true);
    expect(daysToHeal(last, 'hospital')).toBe(5);
  });
});

describe('reviving (U15, A26)', () => {
  test('is a Hard roll that leaves him 1 point', () => {
    expect(treated(KILLED, [1, 2, CLEAN]).health).toMatchObject({ damage: 26, death: null });
  });

  test('is tried once, and not after a day has passed', () => {
    const failed = treated(KILLED, [2, 2]);
    expect([fateOf(failed), offered(failed)]).toEqual(['was shot', []]);
    expect(offered(day(KILLED, 'hospital'))).toEqual([]);
  });

  test('takes Medical, or a First Aid SN over 10', () => {
    const may = (levels) => offered(KILLED, { id: 1, levels }).length === 1;
    expect(may({ science: 3, 'first-aid': 3 })).toBe(false);
    expect(may({ science: 3, 'first-aid': 4 })).toBe(true);
    expect(may({ medical: 1 })).toBe(true);
  });

  test('gains from a medkit and from the ship’s care', () => {
    const chance = (care) => offered(KILLED, { ...MEDIC, kit: ['medkit'] }, care)[0].chance;
    const in36 = ['none', 'field', 'sickbay'].map((care) => Math.round(36 * chance(care)));
    expect(in36).toEqual([10, 21, 26]);
  });
});
