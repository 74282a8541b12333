import { z } from 'zod';

/** Trimmed, with no control character or half of a surrogate pair. */
export function oneLineText(maxCharacters: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxCharacters)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Use one line of printable text.');
}

/** A name typed by a user. Blank means none. */
export const shortTextSchema = oneLineText(200)
  .transform((text) => text || undefined)
  .optional();
