import type { Command } from 'commander';
import { CommandError } from './command-error.js';
import { connect } from './connect.js';

const EXPORT = `query ($id: ID!, $format: String!, $table: String, $published: Boolean! = false) {
  experiment(id: $id) { export(format: $format, table: $table, published: $published) }
}`;

async function exportCommand(
  id: string,
  options: { format: string; table?: string; published?: boolean },
): Promise<void> {
  await using client = await connect();
  const { experiment } = await client.request<{ experiment: { export: string } | null }>(EXPORT, { id, ...options });
  if (!experiment) throw new CommandError(`There is no experiment with the id "${id}".`);
  process.stdout.write(experiment.export);
}

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description("print an experiment's tables, with their intervals and baselines")
    .argument('<id>')
    .requiredOption('--format <format>', 'csv, markdown or latex')
    .option('--table <id>', 'only this table, like scores-k20')
    .option('--published', "add the paper's own tables")
    .action(exportCommand);
}
