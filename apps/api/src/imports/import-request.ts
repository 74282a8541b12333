import { formatDecimal, parseTick } from '@lobscope/market/book/decimal';
import { MAX_FILES } from '@lobscope/market/importing/limits';
import { DATE_ORDERS, DECIMAL_MARKS, type ImportOptions } from '@lobscope/market/importing/types';
import { formatCount } from '@lobscope/market/wording';
import { z } from 'zod';
import { parseInput } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import { shortTextSchema } from '../one-line-text.js';
import { HAS_DAYS } from '../stocks/stock-service.js';
import { columnRolesSchema, rolesByName, type ColumnMappings } from './column-mappings.js';
import type { ImportInput } from './import-types.js';
import type { FilesTask } from './read-in-process.js';
import type { PublishOptions } from './stock-plan.js';
import type { Upload } from './uploads.js';

type UploadIds = Record<'uploads' | 'queueUploads', readonly string[]>;

/** What an import and its preview are both asked, so that they read the same files in the same way. */
export interface FilesRequest extends UploadIds {
  readonly keepUploads: boolean;
  readonly options: Omit<ImportOptions, 'storedZones' | 'scratchFolder'> & Omit<PublishOptions, 'market'>;
}

const inputSchema = z
  .object({
    uploads: z.array(z.string()).default([]),
    queueUploads: z.array(z.string()).default([]),
    symbol: shortTextSchema,
    sector: shortTextSchema,
    tick: shortTextSchema.transform((tick) => tick && formatDecimal(parseTick(tick))),
    zone: shortTextSchema,
    date: shortTextSchema,
    dateOrder: z.enum(DATE_ORDERS).optional(),
    decimalMark: z.enum(DECIMAL_MARKS).optional(),
    encoding: shortTextSchema,
    mapping: shortTextSchema,
    columns: columnRolesSchema.default([]),
    keepUploads: z.boolean().default(false),
    replace: z.boolean().default(false),
  })
  .refine(
    ({ uploads, queueUploads }) => {
      const files = uploads.length + queueUploads.length;
      return files >= 1 && files <= MAX_FILES;
    },
    `Give from 1 to ${formatCount(MAX_FILES)} files.`,
  );

export async function parseRequest(input: ImportInput, mappings: ColumnMappings): Promise<FilesRequest> {
  const { uploads, queueUploads, keepUploads, mapping, columns, ...options } = parseInput(inputSchema, input);
  const roles = [...(mapping ? (await mappings.find(mapping)).columns : []), ...columns];
  return {
    uploads,
    queueUploads,
    keepUploads,
    options: { ...options, columns: roles.length > 0 ? rolesByName(roles) : undefined },
  };
}

export function allIds({ uploads, queueUploads }: UploadIds): string[] {
  return [...new Set([...uploads, ...queueUploads])];
}

/** `uploads` are those of `allIds`. A file that was named twice is read once. */
export function filesToRead(uploads: readonly Upload[], ids: UploadIds): FilesTask['files'] {
  const queueIds = new Set(ids.queueUploads);
  const files = allIds(ids).map((id, at) => ({
    ...uploads[at],
    kind: queueIds.has(id) ? ('queues' as const) : undefined,
  }));
  return [...new Map(files.map((each) => [JSON.stringify([each.name, each.sizeBytes, each.checksum]), each])).values()];
}

export async function storedZones(prisma: PrismaClient): Promise<Map<string, string>> {
  const stocks = await prisma.stock.findMany({ where: HAS_DAYS, select: { symbol: true, zone: true } });
  return new Map(stocks.map(({ symbol, zone }) => [symbol, zone]));
}
