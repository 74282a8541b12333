import type { Command } from 'commander';
import { TOKEN_DAYS } from '../../accounts/account-rules.js';
import { connect } from '../connect.js';
import { jsonOption, parseNumber } from '../options.js';
import { inform, print, printJson } from '../terminal/print.js';
import { printTable } from '../terminal/table.js';

interface Token {
  readonly id: string;
  readonly name: string;
  readonly expiresAt: string;
  readonly lastUsedAt: string | null;
}

const TOKENS = '{ tokens: apiTokens { id name createdAt expiresAt lastUsedAt } }';
const CREATE = `mutation ($name: String!, $days: Int) {
  issued: createApiToken(name: $name, days: $days) { id name expiresAt token }
}`;
const REVOKE = 'mutation ($id: ID!) { revoked: revokeApiToken(id: $id) { name } }';

const dayOf = (iso: string): string => iso.slice(0, 10);

export function addTokenCommands(program: Command): void {
  const tokens = program.command('tokens').description('list, create and revoke your API tokens');
  tokens.command('list', { isDefault: true }).description('list them').addOption(jsonOption).action(listCommand);
  tokens
    .command('create')
    .description('print a new token, for LOBSCOPE_TOKEN')
    .argument('<name>', 'what it is for')
    .option('--days <count>', `until it expires (default: ${TOKEN_DAYS.usual})`, parseNumber)
    .addOption(jsonOption)
    .action(createCommand);
  tokens.command('revoke').description('end a token, and whatever uses it').argument('<id>').action(revokeCommand);
}

async function listCommand({ json }: { json?: boolean }): Promise<void> {
  await using client = await connect();
  const { tokens } = await client.request<{ tokens: Token[] }>(TOKENS);
  if (json) return printJson({ tokens });
  if (tokens.length === 0) return print('You have no tokens. Make one with lobscope tokens create NAME.');
  printTable(
    tokens.map(({ id, name, expiresAt, lastUsedAt }) => ({
      Name: name,
      Expires: new Date(expiresAt) > new Date() ? dayOf(expiresAt) : 'expired',
      'Last used': lastUsedAt ? dayOf(lastUsedAt) : 'never',
      Id: id,
    })),
  );
}

async function createCommand(name: string, { days, json }: { days?: number; json?: boolean }): Promise<void> {
  await using client = await connect();
  const { issued } = await client.request<{ issued: Token & { token: string } }>(CREATE, { name, days });
  if (json) return printJson(issued);
  inform(`This token is shown only now. It expires on ${dayOf(issued.expiresAt)}.`);
  print(issued.token);
}

async function revokeCommand(id: string): Promise<void> {
  await using client = await connect();
  const { revoked } = await client.request<{ revoked: Token }>(REVOKE, { id });
  print(`Revoked the token "${revoked.name}".`);
}
