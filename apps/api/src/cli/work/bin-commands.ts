import { count } from '@lobscope/ml/comparison/wording';
import type { Command } from 'commander';
import type { DeletedExperiment } from '../../experiments/bin-types.js';
import { connect } from '../connect.js';
import { jsonOption } from '../options.js';
import { print, printJson } from '../terminal/print.js';
import { printTable } from '../terminal/table.js';
import { readPages } from './listing.js';

type Deleted = Omit<DeletedExperiment, 'deletedAt' | 'purgeAt'> & Record<'deletedAt' | 'purgeAt', string>;

const FIELDS = 'id name study runs author { id name } deletedAt purgeAt';
const LIST = `query ($limit: Int, $offset: Int) { found: deletedExperiments(limit: $limit, offset: $offset) { ${FIELDS} } }`;
const DELETE = `mutation ($id: ID!) { deleteExperiment(id: $id) { ${FIELDS} } }`;
const RESTORE = 'mutation ($id: ID!) { restoreExperiment(id: $id) { id name } }';

const formatUtc = (iso: string): string => `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`;

async function listCommand({ json }: { json?: boolean }): Promise<void> {
  await using client = await connect();
  const experiments = await readPages(
    { all: true },
    async (page) => (await client.request<{ found: Deleted[] }>(LIST, page)).found,
  );
  if (json) return printJson({ experiments });
  if (experiments.length === 0) return print('The bin is empty.');
  printTable(
    experiments.map(({ id, name, runs, author, purgeAt }) => ({
      Id: id,
      Experiment: name,
      Runs: String(runs),
      'Launched by': author.name,
      'Kept until': formatUtc(purgeAt),
    })),
  );
}

async function addCommand(id: string, { json }: { json?: boolean }): Promise<void> {
  await using client = await connect();
  const { deleteExperiment: deleted } = await client.request<{ deleteExperiment: Deleted }>(DELETE, { id });
  if (json) return printJson(deleted);
  print(`"${deleted.name}" is in the bin, with its ${count(deleted.runs, 'run')}.`);
  print(`Until ${formatUtc(deleted.purgeAt)}, this brings it back: lobscope bin restore ${id}`);
}

async function restoreCommand(id: string, { json }: { json?: boolean }): Promise<void> {
  await using client = await connect();
  const { restoreExperiment } = await client.request<{ restoreExperiment: { name: string } }>(RESTORE, { id });
  return json ? printJson(restoreExperiment) : print(`Restored "${restoreExperiment.name}".`);
}

export function addBinCommands(program: Command): void {
  const bin = program.command('bin').description('delete experiments, and restore them within 30 days');
  bin
    .command('list', { isDefault: true })
    .description('list the deleted experiments, and how long each is kept')
    .addOption(jsonOption)
    .action(listCommand);
  bin
    .command('add')
    .description('delete an experiment, and cancel its unfinished runs')
    .argument('<experiment>', "the experiment's id")
    .addOption(jsonOption)
    .action(addCommand);
  bin
    .command('restore')
    .description('bring a deleted experiment back')
    .argument('<experiment>', "the experiment's id")
    .addOption(jsonOption)
    .action(restoreCommand);
}
