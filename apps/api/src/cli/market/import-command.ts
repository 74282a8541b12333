import type { ColumnRole } from '../../imports/column-mapping-types.js';
import type { ImportInput } from '../../imports/import-types.js';
import type { Client } from '../client.js';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { FileFinder, type SkippedFile } from './import-files.js';
import { saveMapping } from './import-mappings.js';
import { printPreview, requestPreview } from './import-preview.js';
import { reportImport, type Started } from './import-report.js';
import { SentFiles } from './import-uploads.js';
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

export async function importCommand(paths: string[], flags: Flags): Promise<void> {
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
