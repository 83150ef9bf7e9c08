import type { Soldier } from '../battle/state.ts';
import { scriptedFaces } from '../dice/generator.ts';
import { play } from '../dice/play.ts';
import type { Rule } from '../dice/rule.ts';
import { STILL } from '../grid/square.ts';
import { bareCharacter } from '../roster/bare.ts';
import type { Character } from '../roster/character.ts';
import type { Shot } from '../rulesets/d20/rules/shot.ts';

/** A soldier with these levels and nothing else, to ask a rule about. */
export function soldierWith(levels: Character['levels'], hero = false): Character {
  return { ...bareCharacter('', levels), hero };
}

/** A character as he stands when a battle begins. */
export function pieceOf<Sheet>(character: Character, sheet: Sheet): Soldier<Sheet> {
  const place = { at: STILL, facing: STILL, velocity: STILL, moved: false };
  const unharmed = { pinned: false, lit: false, flashed: false, breached: false, gasps: 0 };
  return { id: 0, side: 0, status: 'fighting', character, sheet, crew: [], ...place, ...unharmed };
}

/** A single rifle shot to which nothing is added. */
export const PLAIN_SHOT: Shot = {
  weapon: 'assault-rifle',
  skill: 0,
  squares: 2,
  mode: 'single',
  aimed: false,
  prone: false,
  zeroG: false,
  em: false,
  penalty: 0,
  through: false,
  armour: 'none',
  cover: 'none',
  exposed: true,
};

/** What a rule makes of some faces. */
export function outcomeOn<Input, Outcome>(
  rule: Rule<Input, Outcome>,
  input: Input,
  ...faces: number[]
): Outcome {
  return play(rule, input, scriptedFaces(faces)).outcome;
}

/** The size of each die that a rule asks for, when all of them show 1. */
export function diceAskedBy<Input, Outcome>(rule: Rule<Input, Outcome>, input: Input): number[] {
  const asked: number[] = [];
  play(rule, input, (sides) => {
    asked.push(sides);
    return 1;
  });
  return asked;
}
