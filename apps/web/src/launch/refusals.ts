import type { FieldErrors } from './draft';

/** The server gives a line for each fault, which starts with the name of its field if it has one. */
export function sortRefusal(refusal = '', fields: readonly string[]): { errors: FieldErrors; rest: string } {
  const errors: FieldErrors = {};
  const rest: string[] = [];
  for (const line of refusal.split('\n')) {
    const [, field, message] = /^(\w+)(?:\.\d+)?: (.*)/.exec(line) ?? [];
    if (fields.includes(field)) errors[field] ??= message;
    else rest.push(line);
  }
  return { errors, rest: rest.join('\n') };
}
