import { InvalidArgumentError, type Command } from 'commander';
import type { ColumnMapping, ColumnRole } from '../../imports/column-mapping-types.js';
import type { Client } from '../client.js';
import { connect } from '../connect.js';
import { jsonOption } from '../options.js';
import { inform, print, printJson } from '../terminal/print.js';
import { printTable } from '../terminal/table.js';

const FIELDS = '{ name columns { name role } }';

/** A column's name may hold an equals sign or be empty, and a role does neither. */
export function parseColumn(text: string, earlier: ColumnRole[] = []): ColumnRole[] {
  const match = /^(.*)=([^=]+)$/s.exec(text);
  if (!match) throw new InvalidArgumentError('Give NAME=ROLE, like "Best offer=ask_price_1".');
  return [...earlier, { name: match[1].trim(), role: match[2] }];
}

async function listMappings(client: Client): Promise<ColumnMapping[]> {
  return (await client.request<{ columnMappings: ColumnMapping[] }>(`{ columnMappings ${FIELDS} }`)).columnMappings;
}

/** Saves `columns` on top of those of the mapping that they corrected. */
export async function saveMapping(
  client: Client,
  name: string,
  { mapping, columns = [] }: { mapping?: string; columns?: ColumnRole[] },
): Promise<void> {
  const base = mapping ? (await listMappings(client)).find((each) => each.name === mapping.trim()) : undefined;
  await client.request(
    'mutation ($name: String!, $columns: [ColumnRoleInput!]!) { saveColumnMapping(name: $name, columns: $columns) { name } }',
    { name, columns: [...(base?.columns ?? []), ...columns] },
  );
  inform(`Saved the mapping ${JSON.stringify(name)}. Use it again with --mapping.`);
}

async function mappingsCommand({ delete: doomed, json }: { delete?: string; json?: boolean }): Promise<void> {
  await using client = await connect();
  if (doomed !== undefined) {
    const { deleteColumnMapping } = await client.request<{ deleteColumnMapping: ColumnMapping }>(
      `mutation ($name: String!) { deleteColumnMapping(name: $name) ${FIELDS} }`,
      { name: doomed },
    );
    return json ? printJson(deleteColumnMapping) : print(`Deleted the mapping ${JSON.stringify(doomed)}.`);
  }
  const mappings = await listMappings(client);
  if (json) return printJson({ mappings });
  if (mappings.length === 0) return print('No mappings are saved. `lobscope import --save-mapping NAME` saves one.');
  printTable(
    mappings.flatMap((mapping) =>
      mapping.columns.map(({ name, role }, at) => ({
        Mapping: at === 0 ? mapping.name : '',
        Column: JSON.stringify(name),
        'Read as': role,
      })),
    ),
  );
}

export function addMappingsCommand(program: Command): void {
  program
    .command('mappings')
    .description('list the saved column mappings, or delete one')
    .option('--delete <name>', 'delete this mapping')
    .addOption(jsonOption)
    .action(mappingsCommand);
}
