import { Option, type Command } from 'commander';
import type { IssuedShareLink } from '../../access/share-types.js';
import { connect } from '../connect.js';
import { jsonOption } from '../options.js';
import { inform, print, printJson } from '../terminal/print.js';
import { printTable } from '../terminal/table.js';
import { dashboardLink } from '../dashboard.js';

const FIELDS = '{ id note createdAt }';
const CREATE = `mutation ($id: ID!, $note: String) {
  issued: createShareLink(experimentId: $id, note: $note) { link ${FIELDS} token path url }
}`;
const LIST = `query ($id: ID!) { links: shareLinks(experimentId: $id) ${FIELDS} }`;
const REVOKE = `mutation ($id: ID!) { link: revokeShareLink(id: $id) ${FIELDS} }`;

interface Link {
  id: string;
  note: string | null;
  createdAt: string;
}

interface Options {
  note?: string;
  list?: boolean;
  json?: boolean;
}

export function addShareCommands(program: Command): void {
  program
    .command('share')
    .description("make a link that opens an experiment's results without an account")
    .argument('<experiment>', "the experiment's id")
    .option('--note <text>', 'whom the link is for')
    .addOption(new Option('--list', 'list its links, and make none').conflicts('note'))
    .addOption(jsonOption)
    .action((id: string, options: Options) => (options.list ? listLinks(id, options) : createLink(id, options)));

  program
    .command('unshare')
    .description('revoke a share link')
    .argument('<link>', "the link's id, from `share --list`")
    .addOption(jsonOption)
    .action(revokeLink);
}

async function createLink(id: string, { note, json }: Options): Promise<void> {
  await using client = await connect();
  const { issued } = await client.request<{ issued: IssuedShareLink }>(CREATE, { id, note });
  const url = issued.url ?? dashboardLink(client, issued.path);
  if (json) return printJson({ ...issued.link, token: issued.token, url });
  print(url);
  inform(`Whoever has this link can read the results. To revoke it: lobscope unshare ${issued.link.id}`);
  if (client.backgroundPid) inform('It opens only while `lobscope serve` runs.');
  if (!issued.url && !process.env.LOBSCOPE_URL) {
    inform('This address works only on this machine. For others, serve with LOBSCOPE_PUBLIC_URL set.');
  }
}

async function listLinks(id: string, { json }: Options): Promise<void> {
  await using client = await connect();
  const { links } = await client.request<{ links: Link[] }>(LIST, { id });
  if (json) return printJson(links);
  if (links.length === 0) return print('This experiment has no share links.');
  printTable(links.map(({ id, note, createdAt }) => ({ Id: id, Made: createdAt.slice(0, 10), Note: note ?? '' })));
}

async function revokeLink(id: string, { json }: Options): Promise<void> {
  await using client = await connect();
  const { link } = await client.request<{ link: Link }>(REVOKE, { id });
  if (json) printJson(link);
  else print(`Revoked the link ${link.id}.`);
}
