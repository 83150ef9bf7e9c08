import { ScriptError } from '../dice/generator.ts';
import { FileError } from '../files/error.ts';
import { LabError } from '../lab/inputs.ts';
import { InputError } from './input-error.ts';

/** Whether an error is the fault of what was given, and not of the game. */
export function isBadInput(error: unknown): error is Error {
  return [InputError, FileError, LabError, ScriptError].some((kind) => error instanceof kind);
}

/** Runs some work, so that bad input of any kind comes out as the one public error. */
export function guarded<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw isBadInput(error) ? new InputError(error.message) : error;
  }
}
