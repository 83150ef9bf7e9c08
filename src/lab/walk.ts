import { scriptedFaces } from '../dice/generator.ts';
import type { Thrown } from './figures/figure.ts';
import { LabError } from './inputs.ts';
import type { Rolled, Setup } from './public-rule.ts';
import { type Stage, stagesOf } from './stages.ts';

/** A roll, as far as some written faces take it. */
export interface Walk {
  readonly stages: readonly Stage[];
  /** Null while a die is still to be rolled. */
  readonly rolled: Rolled | null;
  /** The step that waits for a die, and the sides of that die. */
  readonly next: { readonly stage: Stage; readonly sides: number } | null;
  /** The faces that were not needed. */
  readonly spare: readonly number[];
}

const MOST_FACES = 200;

/** Reads faces as a person writes them down, such as "4, 10 5". */
export function readFaces(typed: string): number[] {
  const words = typed.split(/[\s,;]+/).filter(Boolean);
  if (words.length > MOST_FACES) throw new LabError(`give at most ${MOST_FACES} faces`);
  const stray = words.find((word) => !/^\d{1,9}$/.test(word));
  if (stray === undefined) return words.map(Number);
  throw new LabError(
    `${JSON.stringify(stray.slice(0, 20))} is not a face: give whole numbers in the order they fell, such as 4,10,5`,
  );
}

function isRolledHere({ sides }: Thrown): boolean {
  return Boolean(sides);
}

/** A step that only its first dice have been rolled for. It gives away nothing of the rest. */
function unfinished({ number, title, modifiers, strip, dice }: Stage, known: number): Stage {
  const awaited = dice.filter(isRolledHere).slice(known);
  const masked = dice.map((die) => ({
    ...die,
    face: awaited.includes(die) ? undefined : die.face,
    verdict: undefined,
  }));
  return { number, title, modifiers, strip, dice: masked, text: '', roll: null };
}

/** Plays a rule on written faces. Throws a `ScriptError` at one that its die cannot show. */
export function walk(setup: Setup, faces: readonly number[]): Walk {
  const awaited: number[] = [];
  const playOn = (standIn: (sides: number) => number): [Rolled, readonly number[]] => {
    const script = scriptedFaces(faces);
    const rolled = setup.roll((sides) => {
      if (script.unused().length > 0) return script(sides);
      awaited.push(sides);
      return standIn(sides);
    });
    return [rolled, script.unused()];
  };
  const [rolled, spare] = playOn(() => 1);
  const stages = stagesOf(rolled.trace);
  const [sides] = awaited;
  if (sides === undefined) return { stages, rolled, next: null, spare };

  // A step is told only if it reads the same whatever the missing dice show.
  const otherwise = stagesOf(playOn((most) => most)[0].trace);
  const told: Stage[] = [];
  let left = faces.length;
  for (const [place, stage] of stages.entries()) {
    const needs = stage.dice.filter(isRolledHere).length;
    if (needs > left)
      return { stages: told, rolled: null, next: { stage: unfinished(stage, left), sides }, spare };
    told.push(stage.text === otherwise[place]?.text ? stage : { ...stage, text: '' });
    left -= needs;
  }
  throw new Error(`${rolled.trace.rule} rolls a die that no step shows`);
}
