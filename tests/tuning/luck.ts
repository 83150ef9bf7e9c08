import { expected } from '../../src/battle/prospect.ts';
import { isFighting } from '../../src/battle/state.ts';
import { summaryOf } from '../../src/battle/summary.ts';
import { same } from '../../src/grid/square.ts';
import { marginOf } from './state-features.ts';

export const KINDS_OF_LUCK = 9;

/**
 * How much better than its odds a command went for the first side: in harm, in soldiers put down, in
 * suppression and in progress. It averages nothing, so taking it out of a result leaves only the play.
 */
export function luckOf(ruleset, plan, known, before, after, events): number[] {
  const luck = new Array(KINDS_OF_LUCK).fill(0);
  const actor = before.active;
  const acted = (...types) =>
    events.some(({ type, soldier }) => soldier === actor && types.includes(type));
  for (const { soldier: id, when, outcomes } of plan.prospects ?? []) {
    const [was, is] = [before.soldiers[id], after.soldiers[id]];
    const marker = known.markers.find((each) => each.id === id);
    if (when !== 'now' || !isFighting(was) || (marker && !same(marker.at, was.at))) continue;
    if (!(id === actor && !plan.blast ? acted('rolled') : acted('fired', 'thrown', 'swung')))
      continue;
    const [old, now] = [summaryOf(ruleset, was), summaryOf(ruleset, is)];
    const { harm, pin, progress } = expected(outcomes);
    const falls = outcomes.filter((each) => each.harm > old.strength - 1e-9);
    const sign = was.side === 0 ? -1 : 1;
    const harmLuck = old.strength - (isFighting(is) ? now.strength : 0) - harm;
    const fallLuck = Number(!isFighting(is)) - falls.reduce((sum, { chance }) => sum + chance, 0);
    const pinLuck = pin === 0 ? 0 : (isFighting(is) ? now.suppression - old.suppression : 0) - pin;
    const done = before.progress[0][was.side];
    const workLuck = progress > 0 ? done + progress - after.progress[0][was.side] : 0;
    const frailty = 1 / (0.3 + marginOf(ruleset, before, was.side));
    const toGo = before.mission.objectives[0].needed - done;
    const kinds = [
      harmLuck,
      harmLuck * frailty,
      fallLuck,
      fallLuck * frailty,
      pinLuck,
      workLuck,
      workLuck / toGo,
    ];
    for (const [kind, amount] of kinds.entries()) luck[kind] += sign * amount;
  }
  // A watch has no prospect among the plans, but each shot says what chance it had.
  for (const { type, soldier: id, attacker, impact, hitChance } of events) {
    if (type !== 'struck' || attacker === actor || !(hitChance > 0)) continue;
    const { side } = before.soldiers[id];
    const hitLuck =
      (side === 0 ? -1 : 1) * (Number(impact === 'wound' || impact === 'armour') - hitChance);
    luck[7] += hitLuck;
    luck[8] += hitLuck / (0.3 + marginOf(ruleset, before, side));
  }
  return luck;
}
