/** Something given cannot be used. Its message is one line that names the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
