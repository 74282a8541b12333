import { z } from 'zod';
import { oneLineText } from '../one-line-text.js';
import { PASSWORD_LENGTH } from './account-rules.js';

export const nameSchema = oneLineText(100).min(1, 'Give a name.');

export const emailSchema = z.string().trim().toLowerCase().max(254).pipe(z.email('Give an e-mail address.'));

export const givenPasswordSchema = z
  .string()
  .max(PASSWORD_LENGTH.max, `Use at most ${PASSWORD_LENGTH.max} characters.`);

/** What a person signs in with. */
export const loginSchema = z.object({
  email: emailSchema,
  password: givenPasswordSchema.min(PASSWORD_LENGTH.min, `Use at least ${PASSWORD_LENGTH.min} characters.`),
});

export type Login = z.output<typeof loginSchema>;
