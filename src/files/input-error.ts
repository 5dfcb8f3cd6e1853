/** A fault in what the user gave us. Its message is shown as it is, and the command exits with 2. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
