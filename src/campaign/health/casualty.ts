import { attributeOf, pointsForSteps } from '../../battle/damage.ts';
import type { BattleEvent } from '../../battle/events.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import type { Soldier, SoldierId } from '../../battle/state.ts';
import { breathLeft } from '../../battle/vacuum.ts';
import { coma } from '../../rulesets/2d6/rules/injury.ts';
import { counted } from '../../words/amounts.ts';
import type { Hand } from '../hand.ts';
import type { Scribe } from '../journal.ts';
import { damageOf, hurt, maximumOf, withHealth } from './health.ts';
import { rollAftereffect } from './injuries.ts';

/** What a severe wound comes to, which is also what passing out for lack of air does (A23, A24). */
function severePoints({ character }: Hand): number {
  return pointsForSteps(character, 1, 2);
}

/** Whether a laser wounded him. Each hit follows the shot, throw or blow that made it. */
function isBurnt(id: SoldierId, events: readonly BattleEvent[]): boolean {
  const lasers = new Set<SoldierId | null>();
  for (const event of events) {
    if (event.type === 'fired' && event.weapon.includes('laser')) lasers.add(event.soldier);
    else if (event.type === 'fired' || event.type === 'thrown' || event.type === 'swung')
      lasers.delete(event.soldier);
    const isWound = event.type === 'struck' && event.soldier === id && event.impact === 'wound';
    if (isWound && lasers.has(event.attacker)) return true;
  }
  return false;
}

function comatose(hand: Hand, scribe: Scribe): Hand {
  const { character } = hand;
  const input = { endurance: attributeOf(character) };
  const days = scribe.roll(coma, input, `${character.name} is carried aboard in a coma.`);
  scribe.note(`${character.name} will die in ${counted(days, 'day')} without Surgery.`, 'U14');
  return withHealth(hand, { damage: maximumOf(hand), coma: days });
}

/** What a battle has done to him. Only its own wounds count, not those that he brought (A23, A24). */
export function afterWounds(
  hand: Hand,
  soldier: Soldier,
  ruleset: Ruleset,
  scribe: Scribe,
  events: readonly BattleEvent[] = [],
): Hand {
  const { name } = hand.character;
  const { damage, state } = ruleset.career.toll(soldier);
  if (state === 'dead') {
    scribe.note(`${name} is dead. Only a medic's quick work could bring him back.`, 'U15');
    const death = { fate: 'was killed in action', isFinal: false };
    return withHealth(hand, { damage: maximumOf(hand), death });
  }
  if (state === 'comatose') return comatose(hand, scribe);

  const sheet = ruleset.sheetFor(soldier.character, []);
  const brought = ruleset.career.toll({ ...soldier, sheet }).damage;
  const choked = breathLeft(soldier) <= 0 ? severePoints(hand) : 0;
  const mortal = state === 'stable' ? 2 * severePoints(hand) : 0;
  const fresh = damage - brought + choked + mortal;
  if (fresh <= 0) return hand;

  const wounded = hurt(hand, fresh, isBurnt(soldier.id, events) ? 'burn' : 'wound');
  scribe.note(`${name} comes back with ${damageOf(wounded)} of ${maximumOf(hand)} damage.`, 'A23');
  if (state === 'stable')
    return rollAftereffect(withHealth(wounded, { undressed: 0 }), 'mortal', scribe);
  return rollAftereffect(wounded, fresh >= severePoints(hand) ? 'severe' : 'light', scribe);
}
