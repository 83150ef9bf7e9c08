import { ScriptError, seededFaces } from '../../../dice/generator.ts';
import { LabError } from '../../../lab/inputs.ts';
import type { Setup } from '../../../lab/public-rule.ts';
import { facesIn } from '../../../lab/stages.ts';
import { readFaces, type Walk, walk } from '../../../lab/walk.ts';
import type { Bench } from '../bench.ts';
import { seedIn } from './seed.ts';

interface Dice {
  /** The faces as the field shows them. */
  readonly text: string;
  readonly faces: readonly number[];
  readonly walked: Walk | null;
  readonly problem: string | null;
}

/** The roll as far as the first impossible face, so that the die at fault is the one asked for. */
function soundPart(setup: Setup, faces: readonly number[]): Omit<Dice, 'text'> {
  try {
    return { faces, walked: walk(setup, faces), problem: null };
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    return { ...soundPart(setup, faces.slice(0, -1)), problem: error.message };
  }
}

/** The link's own faces or, if it has none, those that its seed gives these inputs. */
export function diceOf({ form, setup }: Bench): Dice {
  const seed = seedIn(form);
  const rolled = seed.value === null ? [] : facesIn(setup.roll(seededFaces(seed.value)).trace);
  const text = form.view.faces ?? rolled.join(', ');
  try {
    const sound = soundPart(setup, readFaces(text));
    return { ...sound, text, problem: sound.problem ?? seed.problem };
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    return { text, faces: [], walked: null, problem: error.message };
  }
}
