import { Argument, Option, type Command } from 'commander';
import { INVITATION_DAYS } from '../../accounts/account-rules.js';
import type { Client } from '../client.js';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { jsonOption, parseNumber } from '../options.js';
import { inform, print, printJson } from '../terminal/print.js';
import { printTable } from '../terminal/table.js';
import { dashboardLink } from '../dashboard.js';
import { addTokenCommands } from './token-commands.js';

interface Person {
  readonly id: string;
  readonly name: string;
  readonly email: string | null;
  readonly role: string;
}

interface IssuedLink {
  readonly id: string;
  readonly link: string;
  readonly expiresAt: string;
}

const ROLES = ['owner', 'member', 'viewer'];
const PEOPLE = '{ people { id name email role } }';
const INVITE = `mutation ($role: Role!, $note: String, $days: Int) {
  issued: createInvitation(role: $role, note: $note, days: $days) { id link expiresAt }
}`;
const RESET = 'mutation ($id: ID!) { issued: createResetLink(personId: $id) { id link expiresAt } }';

export function addAccountCommands(program: Command): void {
  const people = program.command('people').description('list, invite and remove the people who use the server');
  people.command('list', { isDefault: true }).description('list them').addOption(jsonOption).action(listCommand);
  people
    .command('invite')
    .description('print a link with which one person joins')
    .addOption(new Option('--role <role>').choices(ROLES).default('member'))
    .option('--note <text>', 'whom it is for')
    .option('--days <count>', `until it expires (default: ${INVITATION_DAYS.usual})`, parseNumber)
    .addOption(jsonOption)
    .action(inviteCommand);
  people
    .command('role')
    .description("change a person's role")
    .argument('<person>', 'an e-mail address or id')
    .addArgument(new Argument('<role>').choices(ROLES))
    .action(roleCommand);
  people
    .command('remove')
    .description("end a person's access and share links, and keep their work")
    .argument('<person>', 'an e-mail address or id')
    .action(removeCommand);

  program
    .command('recover')
    .description('print a link that sets a new password and signs in')
    .argument('[person]', 'an e-mail address or id (default: the longest-standing owner)')
    .addOption(jsonOption)
    .action(recoverCommand);

  addTokenCommands(program);
}

async function listCommand({ json }: { json?: boolean }): Promise<void> {
  await using client = await connect();
  const { people } = await client.request<{ people: Person[] }>(PEOPLE);
  if (json) return printJson({ people });
  printTable(people.map(({ id, name, email, role }) => ({ Name: name, 'E-mail': email ?? '', Role: role, Id: id })));
}

async function inviteCommand({ json, ...settings }: { json?: boolean }): Promise<void> {
  await using client = await connect();
  printIssued(client, (await client.request<{ issued: IssuedLink }>(INVITE, settings)).issued, 'An invitation', json);
}

async function roleCommand(who: string, role: string): Promise<void> {
  await using client = await connect();
  const { id, name } = await findPerson(client, who);
  await client.request('mutation ($id: ID!, $role: Role!) { changeRole(personId: $id, role: $role) { id } }', {
    id,
    role,
  });
  print(`${name} now has the role ${role}.`);
}

async function removeCommand(who: string): Promise<void> {
  await using client = await connect();
  const { id, name } = await findPerson(client, who);
  await client.request('mutation ($id: ID!) { removePerson(personId: $id) { id } }', { id });
  print(`Removed ${name}. Their work stays.`);
}

async function recoverCommand(who: string | undefined, { json }: { json?: boolean }): Promise<void> {
  await using client = await connect();
  const { id, name } = await findPerson(client, who);
  printIssued(client, (await client.request<{ issued: IssuedLink }>(RESET, { id })).issued, `A link for ${name}`, json);
}

async function findPerson(client: Client, who: string | undefined): Promise<Person> {
  const { people } = await client.request<{ people: Person[] }>(PEOPLE);
  const person = people.find(({ id, email, role }) =>
    who === undefined ? role === 'owner' : id === who || email === who.trim().toLowerCase(),
  );
  if (!person) throw new CommandError(`Nobody has the e-mail address or id "${who}". \`lobscope people\` lists them.`);
  return person;
}

function printIssued(client: Client, issued: IssuedLink, title: string, json: boolean | undefined): void {
  const link = dashboardLink(client, issued.link);
  if (json) return printJson({ ...issued, link });
  inform(`${title}. It works once, until ${new Date(issued.expiresAt).toLocaleString()}.`);
  if (client.backgroundPid)
    inform('Start `lobscope serve` first. If that has another address, paste the link into its page.');
  print(link);
}
