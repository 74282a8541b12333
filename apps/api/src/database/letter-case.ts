import { Prisma } from '../generated/client.js';

const isOneCharacter = (text: string): boolean => [...text].length === 1;

/** Letter by letter, as SQL's translate works. */
function fold(text: string): string {
  return [...text].map((letter) => (isOneCharacter(letter.toLowerCase()) ? letter.toLowerCase() : letter)).join('');
}

/** What PostgreSQL's lower does beyond ASCII depends on the database's locale, so the texts' other letters are named. */
function folded(column: Prisma.Sql, texts: readonly string[]): Prisma.Sql {
  const letters = [...new Set(texts.join('').match(/\P{ASCII}/gu))];
  const capitals = letters
    .flatMap((letter) => [letter, letter.toUpperCase()])
    .filter((letter) => isOneCharacter(letter) && letter !== fold(letter))
    .join('');
  const lowered = Prisma.sql`lower((${column}) COLLATE "C")`;
  return capitals ? Prisma.sql`translate(${lowered}, ${capitals}, ${fold(capitals)})` : lowered;
}

export function equalsAny(column: Prisma.Sql, texts: readonly string[]): Prisma.Sql {
  return Prisma.sql`${folded(column, texts)} = ANY(${texts.map(fold)}::text[])`;
}

/** It is no pattern, so % and _ are text. */
export function contains(column: Prisma.Sql, text: string): Prisma.Sql {
  return Prisma.sql`strpos(${folded(column, [text])}, ${fold(text)}) > 0`;
}
