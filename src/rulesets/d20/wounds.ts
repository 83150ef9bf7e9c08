import type { Impact } from '../../battle/events.ts';
import { fall } from '../../battle/fate.ts';
import type { Referee } from '../../battle/referee.ts';
import { isPresent, type Soldier, type SoldierId } from '../../battle/state.ts';
import { type Body, changeBody, saveOf, woundPenalty } from './body.ts';
import { save } from './rules/check.ts';
import type { ShotResult } from './rules/shot.ts';
import { bleeding } from './rules/wound.ts';

/** Past this penalty he must save each round to stay conscious (H21). */
export const BEARABLE_PENALTY = 5;
export const CONSCIOUS_DC = 10;
export const SURVIVAL_DC = 15;

/** Marks a light or severe wound on the sheet (H21). */
export function takeWound(referee: Referee<Body>, id: SoldierId, wound: 'light' | 'severe'): void {
  changeBody(referee, id, { [wound]: referee.soldier(id).sheet[wound] + 1 });
  const penalty = woundPenalty(referee.soldier(id).sheet);
  const label = wound === 'light' ? 'Light wound' : 'Severe wound';
  const text = `takes a ${wound} wound, and is at −${penalty} on d20 rolls`;
  referee.note(id, { cue: wound, label, text, rule: 'H21' });
}

/** Rolls a mortal wound's save and clock (H22). A second can only shorten it. False when he is killed. */
export function survivesMortalWound(referee: Referee<Body>, id: SoldierId): boolean {
  referee.note(id, {
    cue: 'mortal',
    label: 'Mortal wound',
    text: 'takes a mortal wound',
    rule: 'H22',
  });
  const soldier = referee.soldier(id);
  const con = saveOf(soldier, 'Con', SURVIVAL_DC);
  if (referee.roll(save, con, { soldier: id, purpose: 'fights for life' }) === 'fail') {
    fall(referee, id, { status: 'dead', text: 'is killed', rule: 'H22' });
    return false;
  }
  const rounds = referee.roll(bleeding, null, { soldier: id, purpose: 'is bleeding out' });
  changeBody(referee, id, {
    mortal: isBleeding(soldier) ? Math.min(rounds, Number(soldier.sheet.mortal)) : rounds,
  });
  return true;
}

/** The save that heavy wounds call for at the start of his turn (H21). */
export function testConsciousness(referee: Referee<Body>, id: SoldierId): void {
  const soldier = referee.soldier(id);
  if (woundPenalty(soldier.sheet) <= BEARABLE_PENALTY) return;
  const occasion = { soldier: id, purpose: 'fights to stay conscious' };
  if (referee.roll(save, saveOf(soldier, 'Con', CONSCIOUS_DC), occasion) === 'pass') return;
  fall(referee, id, { status: 'down', text: 'falls unconscious', rule: 'H21' });
}

/** An estimate, not a rule: each point of penalty costs about a tenth of a soldier's use. */
export function strengthAt(sheet: Body): number {
  return Math.max(0.2, 1 - 0.11 * woundPenalty(sheet));
}

/** The share of that strength which one more wound would take. */
export function lossTo(sheet: Body, wound: 'light' | 'severe'): number {
  return strengthAt(sheet) - strengthAt({ ...sheet, [wound]: sheet[wound] + 1 });
}

/** What an attack's result looks like. A number is hit points lost. */
export function impactOf(result: ShotResult | number): Impact {
  if (result === 'miss' || result === 'cover') return result;
  return result === 'none' || result === 0 ? 'armour' : 'wound';
}

export function isBleeding({ status, sheet }: Soldier<Body>): boolean {
  return typeof sheet.mortal === 'number' && status !== 'dead' && isPresent({ status });
}

/** Runs every clock down by a round (H22). */
export function bleed(referee: Referee<Body>): void {
  for (const { id, sheet } of referee.battle().soldiers.filter(isBleeding)) {
    const left = Number(sheet.mortal) - 1;
    changeBody(referee, id, { mortal: left });
    if (left <= 0) fall(referee, id, { status: 'dead', text: 'bleeds to death', rule: 'H22' });
  }
}

export function describeHealth({ status, sheet }: Soldier<Body>): string {
  if (status === 'dead') return 'dead';
  if (sheet.mortal === 'treated') return 'mortal wound, treated';
  if (sheet.mortal !== null) return `bleeding out, ${sheet.mortal} to go`;
  const wounds = (['severe', 'light'] as const)
    .filter((wound) => sheet[wound] > 0)
    .map((wound) => `${sheet[wound]} ${wound}`);
  return wounds.length === 0 ? 'unhurt' : `${wounds.join(', ')} (−${woundPenalty(sheet)})`;
}
