import { nameOf } from '../../roster/character.ts';
import {
  AFTEREFFECTS,
  aftereffect,
  type Seriousness,
} from '../../rulesets/d20/rules/aftereffect.ts';
import { listed } from '../../words/phrases.ts';
import type { Hand } from '../hand.ts';
import type { Scribe } from '../journal.ts';
import { type Injury, withHealth } from './health.ts';

export function injuryName({ id }: Injury): string {
  return AFTEREFFECTS[id].name;
}

/** What a lasting injury has cost him, in a few words. */
export function injuryEffect({ id, lowered }: Injury): string {
  if (lowered.length > 0) return `cost a level of ${listed(lowered.map(nameOf))}`;
  return AFTEREFFECTS[id].kind === 'scar' ? 'a scar, with no effect' : 'cost nothing that he knew';
}

function marked(hand: Hand, injury: Injury): Hand {
  const levels = { ...hand.character.levels };
  for (const ability of injury.lowered) levels[ability] = (levels[ability] ?? 1) - 1;
  const injuries = [...hand.health.injuries, injury];
  return withHealth({ ...hand, character: { ...hand.character, levels } }, { injuries });
}

/** Rolls one battle's wounds on the table. A mark that he bears already is not made again (H23). */
export function rollAftereffect(hand: Hand, wound: Seriousness, scribe: Scribe): Hand {
  const { name, levels } = hand.character;
  const id = scribe.roll(aftereffect, { wound }, `${name} has survived a ${wound} wound.`);
  const { kind, days, lowers } = AFTEREFFECTS[id];
  if (kind === 'clean' || hand.health.injuries.some((old) => old.id === id)) return hand;
  if (kind === 'setback') {
    scribe.note(`${name} will be feverish for ${days} days, and heal nothing meanwhile.`, 'H23');
    return withHealth(hand, { setback: Math.max(hand.health.setback, days) });
  }
  const injury = { id, lowered: lowers.filter((ability) => (levels[ability] ?? 0) > 0) };
  const mark = injuryName(injury).toLowerCase();
  scribe.note(`${name} is marked for life: ${mark} (${injuryEffect(injury)}).`, 'H23');
  return marked(hand, injury);
}
