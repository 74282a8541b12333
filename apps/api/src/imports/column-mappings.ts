import { ColumnMapping as RoleCheck } from '@lobscope/market/formats/column-mapping';
import { MAX_COLUMNS } from '@lobscope/market/importing/limits';
import { z } from 'zod';
import { holding } from '../database/text-search.js';
import { parseInput, Refusal } from '../errors.js';
import type { ColumnMapping as MappingRow, PrismaClient } from '../generated/client.js';
import { shortTextSchema } from '../one-line-text.js';
import type { Page } from '../server/paging.js';
import type { ColumnMapping, ColumnRole } from './column-mapping-types.js';

const MAX_MAPPINGS = 1000;
const FORMAT_VERSION = 1;

/** A list, since column names are users' text and make poor keys. Of two roles for one column, the later holds. */
export const columnRolesSchema = z
  .array(
    z.object({
      // PostgreSQL stores neither of these.
      name: z
        .string()
        .max(1000)
        .regex(/^[^\0\p{Cs}]*$/u, 'Use printable text.'),
      role: shortTextSchema.pipe(z.string('Give a role, like time or ask_price_1.')),
    }),
  )
  .max(MAX_COLUMNS)
  .transform((columns) => [...new Map(columns.map((column) => [column.name, column])).values()]);

/** Refuses a role that is not one. */
export function rolesByName(columns: readonly ColumnRole[]): Record<string, string> {
  // Unlike an assignment, fromEntries takes __proto__ as a name like any other.
  const byName = Object.fromEntries(columns.map(({ name, role }) => [name, role]));
  new RoleCheck(byName);
  return byName;
}

const nameSchema = z.object({ name: shortTextSchema.pipe(z.string('Give the mapping a name.')) });
const mappingSchema = nameSchema.extend({
  columns: columnRolesSchema.refine((columns) => columns.length > 0, 'Give at least one column a role.'),
});

export class ColumnMappings {
  constructor(private readonly prisma: PrismaClient) {}

  async list(search?: string, page?: Page): Promise<ColumnMapping[]> {
    const where = { name: await holding(this.prisma, 'ColumnMapping.name', search) };
    return (await this.prisma.columnMapping.findMany({ ...page, where, orderBy: { name: 'asc' } })).map(toMapping);
  }

  async find(name: string): Promise<ColumnMapping> {
    const row = await this.prisma.columnMapping.findUnique({ where: parseInput(nameSchema, { name }) });
    if (row) return toMapping(row);
    throw new Refusal('NOT_FOUND', `There is no mapping named "${name}". \`lobscope mappings\` lists them.`);
  }

  async save(givenName: string, givenColumns: readonly ColumnRole[]): Promise<ColumnMapping> {
    const { name, columns } = parseInput(mappingSchema, { name: givenName, columns: givenColumns });
    rolesByName(columns);
    if ((await this.prisma.columnMapping.count({ where: { name: { not: name } } })) >= MAX_MAPPINGS) {
      throw new Refusal('TOO_LARGE', `There are ${MAX_MAPPINGS} saved mappings already. Delete one first.`);
    }
    const stored = { columns: { version: FORMAT_VERSION, columns } };
    return toMapping(
      await this.prisma.columnMapping.upsert({ where: { name }, create: { name, ...stored }, update: stored }),
    );
  }

  async delete(name: string): Promise<ColumnMapping> {
    const mapping = await this.find(name);
    await this.prisma.columnMapping.deleteMany({ where: { name: mapping.name } });
    return mapping;
  }
}

function toMapping({ name, columns }: MappingRow): ColumnMapping {
  return { name, columns: (columns as unknown as Pick<ColumnMapping, 'columns'>).columns };
}
