import { formatCount } from '@lobscope/market/wording';
import { z } from 'zod';
import { shortTextSchema } from '../one-line-text.js';

export const MAX_TAGS = 20;
export const MAX_TAG_LENGTH = 50;
export const MAX_NOTES_LENGTH = 20_000;
export const MAX_COMMENT_LENGTH = 5000;
export const MAX_COMMENTS = 1000;

/** As a tag is stored, so that letter case and spacing make no difference. */
export function tagSpelling(text: string): string {
  return text.toLowerCase().normalize().replace(/\s+/g, ' ').trim();
}

const tagSchema = z
  .string()
  .overwrite(tagSpelling)
  .min(1, 'A tag cannot be blank.')
  .max(MAX_TAG_LENGTH, `A tag has at most ${MAX_TAG_LENGTH} characters.`)
  .regex(/^[^,\p{Cc}\p{Cs}]*$/u, 'A tag is printable text with no comma.');

/** Gives each once, in order. */
export const tagsSchema = z
  .array(z.string())
  .max(MAX_TAGS, `An experiment has at most ${MAX_TAGS} tags.`)
  .pipe(z.array(tagSchema))
  .transform((tags) => [...new Set(tags)].sort())
  .default([]);

/** PostgreSQL cannot store NUL or half of a surrogate pair. */
function prose(mostCharacters: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replaceAll('\r\n', '\n').trim())
    .max(mostCharacters, `Write at most ${formatCount(mostCharacters)} characters.`)
    .refine((text) => !text.includes('\0') && text.isWellFormed(), 'This holds a character that cannot be stored.');
}

export const notesSchema = prose(MAX_NOTES_LENGTH).default('');

export const renameSchema = z.object({ name: shortTextSchema.pipe(z.string('A name cannot be blank.')) });
export const retagSchema = z.object({ add: tagsSchema, remove: tagsSchema });
export const setNotesSchema = z.object({ notes: notesSchema, replacing: notesSchema });
export const commentSchema = z.object({ text: prose(MAX_COMMENT_LENGTH).min(1, 'A comment cannot be blank.') });
export const tagSearchSchema = z.object({ search: shortTextSchema });
