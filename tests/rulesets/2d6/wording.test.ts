import { expect, test } from 'vitest';
import { explain } from '../../../src/dice/explain.ts';
import { at } from '../../table.ts';
import { armed, FIRE, FUMBLE, fight, PICK_UP, SEVEN, STRIKE, SWORDSMAN } from './fighters.ts';

const logOf = (events) =>
  events.flatMap(({ type, trace, note, text }) =>
    type === 'rolled' ? explain(trace).map((step) => step.text) : (note?.text ?? text ?? []),
  );
const linesOf = (plan) =>
  plan.prospects[0].breakdown().rolls.map(({ headline, detail }) => `${headline}: ${detail}`);

test('a shot is previewed and logged roll by roll', () => {
  const game = fight('0...=1');
  game.set(1, { guard: 'dodge', damage: 5 });
  expect(linesOf(game.plan(FIRE))).toEqual([
    'Hits under 9: Small Arms SN 10, cover −1',
    'He dodges under 6: Dodge SN 7, injury −1; he must pass by as much as the attack',
    'Damage 3d6−1: weapon +2, vest −3; at least 3',
    'Over 9 may knock him out: 22 is all that he has left',
  ]);
  expect(logOf(game.play(FIRE, [...SEVEN, 2, 3, 4, 4, 4, 4, 4]))).toEqual([
    '7 against SN 10 −1 cover = 9: passes by 2',
    'His dodge must pass by 2 or roll double 1, and does not',
    '5 against SN 7 −1 injury = 6: passes by 1',
    'Damage 12 +2 weapon −3 vest = 11',
    '11 is over his Endurance of 9, so he rolls to stay up',
    '8 against SN 9 −2 excess = 7: fails',
    'takes 11 damage: 16 of 27, and −3 on skill rolls',
    'is knocked out',
  ]);
});

test('a parry on double 1 is not said to have passed by more than it did', () => {
  const game = fight('01', { 0: SWORDSMAN });
  expect(linesOf(game.plan(STRIKE))[1]).toMatch(
    /^He parries only on double 1: Unarmed Combat SN 3;/,
  );
  expect(logOf(game.play(STRIKE, [...SEVEN, 1, 1, 2, 2]))).toEqual([
    '7 against SN 10: passes by 3',
    'His parry must pass by 3 or roll double 1, and does',
    '2 against SN 3: passes by 1, a critical',
    'A critical parry rolls 4, needs 6 or less: it breaks any weapon',
    'parries',
    'has his sword broken',
  ]);
});

test('an SN below nothing still shows its chance', () => {
  const game = fight('0...C1', { 0: armed('lmg') });
  expect(linesOf(game.plan(FIRE))[0]).toBe('Hits only on double 1: Support Weapons SN 3, cover −3');
});

test('a fumble names what was dropped', () => {
  const game = fight('0....1');
  expect(logOf(game.play(FIRE, FUMBLE))).toEqual([
    'Double 6, then 11, against SN 10: a fumble',
    'fumbles, and drops his assault rifle',
  ]);
  game.pass();
  expect(logOf(game.play(PICK_UP))).toEqual(['picks up his assault rifle']);
});

test('the roll in a blast is named as a dodge', () => {
  const game = fight('0..1', { 0: { grenades: 1 } });
  expect(logOf(game.play({ action: 'grenade', at: at(3, 0) }, [...SEVEN, 3, 3])).slice(1)).toEqual([
    'He must dodge it, and does',
    '6 against SN 7: passes by 1',
  ]);
});
