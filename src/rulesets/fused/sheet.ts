import type { Character } from '../../roster/character.ts';
import { type Body, freshBody, woundsCarried } from '../d20/body.ts';
import { type Nerves, STEADY_NERVES } from '../quality/nerves.ts';

/** Hard d20 supplies the body, and Quality Dice the nerves. */
export interface Sheet extends Body, Nerves {
  /** His standing order: to grab the first handhold that he slides past (F9). */
  readonly grabs: boolean;
}

export function sheetFor(character: Character): Sheet {
  return { ...freshBody(character), ...woundsCarried(character), ...STEADY_NERVES, grabs: true };
}
