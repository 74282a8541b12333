/** The user's data or settings are at fault, and the message says how. It is safe to show as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
