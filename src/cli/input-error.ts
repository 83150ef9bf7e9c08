/** Something the user gave cannot be used. Its message is the one line that he is shown. */
export class InputError extends Error {}
