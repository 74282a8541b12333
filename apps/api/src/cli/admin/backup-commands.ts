import { count, list } from '@lobscope/ml/comparison/wording';
import type { Command } from 'commander';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { jsonOption } from '../options.js';
import { print, printJson } from '../terminal/print.js';
import { ProgressBar } from '../terminal/progress.js';
import { writeWhole } from '../results/whole-file.js';
import { interruptibly } from '../interrupt.js';

const EITHER_WAY = 'The restore is whole or undone: `lobscope stocks` shows which.';
const SUMMED_UP = { Stock: 'stock', Experiment: 'experiment', Run: 'run', Scan: 'scan', User: 'account' };

interface Summary {
  readonly file: string;
  readonly bytes: number;
  readonly version: string;
  readonly createdAt: string;
  /** By table. */
  readonly rows: Record<string, number>;
}

/** Reads a whole backup, and refuses it unless every checksum holds. */
async function check(file: string, path = file): Promise<Summary> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new CommandError(`There is no file ${file}.`);
  const { countRows, readBackup } = await import('../../backups/backup-file.js');
  await using chunks = createReadStream(path, { highWaterMark: 2 ** 20 });
  const content = await readBackup(chunks);
  const { version, createdAt } = content.header;
  return { file, bytes: found.size, version, createdAt, rows: await countRows(content) };
}

function describe({ rows, bytes }: Summary): string {
  const amounts = Object.entries(SUMMED_UP).map(([table, unit]) => count(rows[table] ?? 0, unit));
  return `${list(amounts)} (${(bytes / 1e6).toFixed(1)} MB)`;
}

async function backupCommand(file: string, options: { replace?: boolean; json?: boolean }): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) throw new CommandError(`${file} is not a file. Give the backup a file's name.`);
  if (existing && !options.replace) throw new CommandError(`${file} exists. Give another name, or --replace.`);
  await using client = await connect();
  let summary!: Summary;
  const approve = async (partial: string): Promise<void> => void (summary = await check(file, partial));
  try {
    await writeWhole(client.download('/backups'), file, { mode: 0o600, approve });
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) throw new CommandError(`Could not write ${file}: ${message.split(',')[0]}.`);
    if (!message.includes('broke off')) throw error;
    throw new CommandError("The backup broke off before its end, and no file was written. The server's log says why.");
  }
  if (options.json) printJson(summary);
  else print(`Backed up ${describe(summary)} to ${file}.`);
}

async function restoreCommand(file: string, options: { check?: boolean; json?: boolean }): Promise<void> {
  const summary = await interruptibly(check(file), () => 'Stopped while checking the file. Nothing was restored.');
  if (!options.check) {
    await using client = await connect();
    using progress = new ProgressBar();
    let sentBytes = 0;
    const onSent = (bytes: number): void => progress.show((sentBytes += bytes) / summary.bytes, `sending ${file}`);
    const sending = client.postFile('/backups/restore', file, onSent, () => `The server was lost. ${EITHER_WAY}`);
    await interruptibly(sending, () => `Stopped waiting. ${EITHER_WAY}`);
  }
  if (options.json) printJson(summary);
  else
    print(
      `${options.check ? `${file} is whole, and holds` : 'Restored'} ${describe(summary)} as of ${summary.createdAt}.`,
    );
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('write all that is stored to one file, while the server runs')
    .argument('<file>')
    .option('--replace', 'overwrite the file, once the new backup is whole')
    .addOption(jsonOption)
    .action(backupCommand);

  program
    .command('restore')
    .description('load a backup into an installation that holds no work')
    .argument('<file>')
    .option('--check', 'only check that the file is whole')
    .addOption(jsonOption)
    .action(restoreCommand);
}
