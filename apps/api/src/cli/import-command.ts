import { DATE_ORDERS, DECIMAL_MARKS } from '@lobscope/market/importing/types';
import { Option, type Command } from 'commander';
import { jsonOption } from './options.js';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Import, ImportInput } from '../imports/import-types.js';
import type { Client, LocalFile } from './client.js';
import { CommandError } from './command-error.js';
import { connect } from './connect.js';
import { reportImport } from './import-report.js';
import { ProgressLine } from './output.js';

async function importCommand(
  paths: string[],
  {
    json,
    queues = [],
    ...options
  }: Omit<ImportInput, 'uploads' | 'queueUploads'> & { queues?: string[]; json?: boolean },
): Promise<void> {
  if (paths.length + queues.length === 0) throw new CommandError('Name at least one file to import.');
  const files = await Promise.all([...paths, ...queues].map(describeFile));
  await using client = await connect();
  const ids = await uploadAll(client, files);
  const { importBooks } = await client.request<{ importBooks: Import }>(
    'mutation ($input: ImportInput!) { importBooks(input: $input) { id } }',
    { input: { uploads: ids.slice(0, paths.length), queueUploads: ids.slice(paths.length), ...options } },
  );
  await reportImport(client, importBooks.id, { activity: 'read', json });
}

async function describeFile(path: string): Promise<LocalFile & { sizeBytes: number }> {
  const details = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw new CommandError(error.code === 'ENOENT' ? `There is no file ${path}.` : error.message);
  });
  if (details.isDirectory()) throw new CommandError(`${path} is a folder. Name the files in it.`);
  return { path, name: basename(path), sizeBytes: details.size };
}

async function uploadAll(client: Client, files: readonly (LocalFile & { sizeBytes: number })[]): Promise<string[]> {
  using progress = new ProgressLine();
  const totalBytes = files.reduce((sum, file) => sum + file.sizeBytes, 0);
  const ids: string[] = [];
  let sentBytes = 0;
  for (const file of files) {
    // A pipe has no size.
    const onSent = (bytes: number): void =>
      progress.show((sentBytes += bytes) / Math.max(sentBytes, totalBytes), `sending ${file.name}`);
    ids.push(await client.upload(file, onSent));
  }
  return ids;
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description(
      'store books, LOBSTER pairs, broker queues, and lists of brokers or sectors from CSV files, plain or gzipped',
    )
    .argument('[file...]', 'any mix of these; each is recognised by its content')
    .option('--queues <file>', 'a file that must hold broker queues (repeatable)', (file, files: string[] = []) => [
      ...files,
      file,
    ])
    .option('--symbol <symbol>', "the stock (default: the file's symbol column, else its name)")
    .option('--sector <sector>', 'the sector that comparisons group it in')
    .option('--tick <size>', 'the tick size (default: inferred from the prices)')
    .option('--zone <zone>', "the stock's time zone, like Asia/Shanghai")
    .option('--date <date>', 'the day of LOBSTER files whose names have none, like 2012-06-21')
    .addOption(new Option('--date-order <order>', 'how to read dates like 01/02/2024').choices(DATE_ORDERS))
    .addOption(new Option('--decimal-mark <mark>', 'how to read numbers like 1,234').choices(DECIMAL_MARKS))
    .option('--replace', "overwrite stored days that differ, and stocks' sectors from a list")
    .addOption(jsonOption)
    .action(importCommand);
}
