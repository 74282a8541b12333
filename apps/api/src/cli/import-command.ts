import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Import, ImportInput } from '../imports/import-types.js';
import type { Client, LocalFile } from './client.js';
import { CommandError } from './command-error.js';
import { connect } from './connect.js';
import { reportImport } from './import-report.js';
import { ProgressLine } from './output.js';

export async function importCommand(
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
