import { Option, type Command } from 'commander';
import { extname } from 'node:path';
import { EXPORT_KINDS, EXPORT_SUBJECTS, FILE_TYPES, type ExportKind } from '../../exports/export-kinds.js';
import type { Client } from '../client.js';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { saveExport } from './save-export.js';

const BINARY_FORMATS = ['parquet', 'safetensors'];

interface ExportOptions extends Record<string, string | boolean | undefined> {
  readonly data: ExportKind;
  readonly format?: string;
  readonly output?: string;
}

function chooseFormat({ data, format, output }: ExportOptions): string {
  const ending = extname(output ?? '')
    .slice(1)
    .toLowerCase();
  const named = Object.entries(FILE_TYPES).find(([, type]) => type.ending === ending)?.[0];
  const chosen = format ?? (data === 'weights' ? 'safetensors' : named);
  if (!chosen) throw new CommandError('Give --format, or an --output that ends in .csv, .parquet, .md, .tex or .html.');
  if (BINARY_FORMATS.includes(chosen) && output === undefined && process.stdout.isTTY) {
    throw new CommandError(`A ${chosen} file is not text. Give --output FILE, or send it to a file or a program.`);
  }
  return chosen;
}

/** Predictions are those of a run, or of a whole experiment. */
async function subjectOf(client: Client, data: ExportKind, id: string): Promise<string> {
  if (data !== 'predictions') return EXPORT_SUBJECTS[data];
  const { run } = await client.request<{ run: object | null }>('query ($id: ID!) { run(id: $id) { id } }', { id });
  return run ? 'run' : 'experiment';
}

async function exportCommand(id: string, options: ExportOptions): Promise<void> {
  const { data, output, samplesOnly, ...filters } = options;
  if (samplesOnly) filters.windows = false;
  const format = chooseFormat(options);
  await using client = await connect();
  await saveExport(client, data, { ...filters, [await subjectOf(client, data, id)]: id, format }, output);
}

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description("print or save an experiment's report or tables, or other data")
    .argument(
      '<id>',
      "an experiment's id; or, as --data needs, a stock's symbol or the id of a run, scan, alert or attribution",
    )
    .addOption(new Option('--data <kind>', 'what to export').choices(EXPORT_KINDS).default('tables'))
    .addOption(new Option('--format <format>', "(default: by --output's ending)").choices(Object.keys(FILE_TYPES)))
    .option('-o, --output <file>', 'write this file, whole or not at all, in place of standard output')
    .option('--table <id>', 'tables: only this one, like scores-k20')
    .option('--published', "tables: add the paper's own")
    .option('--from <date>', 'books, queues, events: the first day, like 2024-03-01')
    .option('--to <date>', 'books, queues, events: the last day')
    .option('--stock <symbol>', "samples, predictions, alerts: only this stock's")
    .option('--horizon <ticks>', "samples, predictions: only this horizon's")
    .option('--samples-only', 'samples: leave out the rows that only fill windows')
    .option('--verdict <verdict>', 'alerts: only unreviewed, confirmed or dismissed ones')
    .action(exportCommand);
}
