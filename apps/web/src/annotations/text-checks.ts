import { formatCount } from '../ui/format';

/** The server's limits, so that a fault shows as it is typed. */
export const MOST_CHARACTERS = { name: 200, tag: 50, notes: 20_000, comment: 5000 };
const MOST_TAGS = 20;

export function lengthError(text: string, most: number): string | undefined {
  return text.trim().length > most ? `Write at most ${formatCount(most)} characters.` : undefined;
}

export function readTags(text: string): string[] {
  return [...new Set(text.split(',').map((tag) => tag.trim().toLowerCase()))].filter(Boolean);
}

export function tagsError(tags: readonly string[]): string | undefined {
  if (tags.length > MOST_TAGS) return `An experiment has at most ${MOST_TAGS} tags.`;
  const isTooLong = tags.some(({ length }) => length > MOST_CHARACTERS.tag);
  return isTooLong ? `A tag has at most ${MOST_CHARACTERS.tag} characters.` : undefined;
}
