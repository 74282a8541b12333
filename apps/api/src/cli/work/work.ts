import type { Client } from '../client.js';
import { CommandError } from '../command-error.js';

/** What can be shown, watched, cancelled and retried. */
export interface Work {
  readonly kind: 'experiment' | 'run' | 'scan' | 'attribution';
  readonly id: string;
}

const FIND =
  'query ($id: ID!) { experiment(id: $id) { id } run(id: $id) { id } scan(id: $id) { id } attribution(id: $id) { id } }';

export async function findWork(client: Client, typed: string): Promise<Work> {
  const id = typed.trim().toLowerCase();
  const found = await client.request<Record<Work['kind'], object | null>>(FIND, { id });
  const kind = (['experiment', 'run', 'scan', 'attribution'] as const).find((each) => found[each]);
  if (kind) return { kind, id };
  throw new CommandError(
    `There is no experiment, run, scan or attribution with the id "${typed}". \`lobscope list\` has the ids, and \`lobscope bin\` those that were deleted.`,
  );
}

export async function readWork<Data>(
  client: Client,
  { kind, id }: Work,
  fields: string,
  fragments = '',
): Promise<Data> {
  const query = `query ($id: ID!) { work: ${kind}(id: $id) { ${fields} } } ${fragments}`;
  const { work } = await client.request<{ work: Data | null }>(query, { id });
  if (work) return work;
  throw new CommandError(
    `The ${kind} has been deleted. To undo that: lobscope bin restore ${kind === 'experiment' ? id : 'EXPERIMENT'}`,
  );
}

export function howToGoOn({ id }: Work): string {
  return `To watch it:  lobscope watch ${id}\nTo cancel it: lobscope cancel ${id}`;
}

/** What becomes of unfinished work once this command has left. */
export function describeFate(client: Client, work: Work): string {
  const { kind } = work;
  const fate = !client.isConnected
    ? `The server is out of reach. The ${kind} is not cancelled, and goes on when a server is back.`
    : client.backgroundPid
      ? `The ${kind} goes on in a background server (process ${client.backgroundPid}), which exits when its work is done.`
      : `The ${kind} goes on, on the server at ${client.url}.`;
  return `${fate}\n${howToGoOn(work)}`;
}
