import { DATE_ORDERS, DECIMAL_MARKS } from '@lobscope/market/importing/types';
import { Option, type Command } from 'commander';
import type { ColumnRole } from '../../imports/column-mapping-types.js';
import type { ImportInput } from '../../imports/import-types.js';
import type { Client } from '../client.js';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { FileFinder, type SkippedFile } from './import-files.js';
import { addMappingsCommand, parseColumn, saveMapping } from './import-mappings.js';
import { printPreview, requestPreview } from './import-preview.js';
import { reportImport, type Started } from './import-report.js';
import { SentFiles } from './import-uploads.js';
import { jsonOption } from '../options.js';
import { inform, printJson } from '../terminal/print.js';
import { interruptibly } from '../interrupt.js';

const LISTED_SKIPS = 10;

interface Flags extends Omit<ImportInput, 'uploads' | 'queueUploads' | 'columns' | 'keepUploads'> {
  readonly queues?: string[];
  readonly column?: ColumnRole[];
  readonly saveMapping?: string;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

async function importCommand(paths: string[], flags: Flags): Promise<void> {
  const { queues = [], column: columns, saveMapping: savedName, dryRun, json, ...options } = flags;
  if (paths.length + queues.length === 0) throw new CommandError('Name at least one file or folder to import.');
  if (savedName !== undefined && !(savedName.trim() && (columns || options.mapping))) {
    throw new CommandError('--save-mapping needs a name, and columns to save from --column or --mapping.');
  }
  const finder = new FileFinder();
  const queueFiles = await finder.find(queues);
  const files = await finder.find(paths);
  reportSkipped(finder.skipped);
  if (files.length + queueFiles.length === 0)
    throw new CommandError(`There are no data files in ${[...paths, ...queues].join(', ')}.`);

  await using client = await connect();
  await using sent = new SentFiles(client);
  const ids = await sent.upload([...files, ...queueFiles]);
  const input = { uploads: ids.slice(0, files.length), queueUploads: ids.slice(files.length), columns, ...options };
  if (dryRun) {
    await preview(client, input, finder.skipped, json);
  } else {
    const mutation = 'mutation ($input: ImportInput!) { started: importBooks(input: $input) { id } }';
    const starting = client.request<Started>(mutation, { input }).then((answer) => {
      sent.handOver();
      return answer;
    });
    await reportImport(client, starting, { activity: 'read', json });
  }
  if (savedName !== undefined) await saveMapping(client, savedName, input);
}

async function preview(client: Client, input: ImportInput, skipped: SkippedFile[], json?: boolean): Promise<void> {
  const result = await interruptibly(requestPreview(client, input), () => 'Nothing was imported.');
  if (json) printJson({ ...result, skipped });
  else printPreview(result, input.mapping !== undefined);
  if (result.faults.length > 0) throw new CommandError(result.faults.join('\n'));
}

function reportSkipped(skipped: readonly SkippedFile[]): void {
  for (const { path, reason } of skipped.slice(0, LISTED_SKIPS)) inform(`Skipped ${JSON.stringify(path)}: ${reason}.`);
  if (skipped.length > LISTED_SKIPS) {
    inform(`Skipped ${skipped.length - LISTED_SKIPS} more, which --dry-run --json lists.`);
  }
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('store books, order events, broker queues, and lists of brokers or sectors')
    .argument('[file...]', 'files, archives or folders; each file is recognised by its content')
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
    .option('--encoding <name>', 'the encoding of text that is not UTF-8, like gbk or big5')
    .option('--column <name=role>', 'what a column holds, like "Best offer=ask_price_1" (repeatable)', parseColumn)
    .option('--mapping <name>', 'use a saved mapping of columns')
    .option('--save-mapping <name>', 'save the mapping of columns, if the files can be read with it')
    .option('--replace', "overwrite stored days that differ, and stocks' sectors from a list")
    .option('--dry-run', 'show how the start of each file is read, and import nothing')
    .addOption(jsonOption)
    .action(importCommand);
  addMappingsCommand(program);
}
