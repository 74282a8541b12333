import { fork } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readConfiguration } from '../configuration.js';
import { compiledPath } from '../installation.js';
import type { StartReport } from '../server/background-server.js';
import { createHome, databaseKey, findServer, type ServerRecord } from '../server/home.js';
import type { Client } from './client.js';
import { CommandError, Outage } from './command-error.js';
import { interruptibly } from './interrupt.js';

const PATIENCE_MS = 120_000;

/** Connects to the server at LOBSCOPE_URL, or to the one that owns the home, starting it if there is none. */
export function connect(): Promise<Client> {
  return interruptibly(findOrStartServer(), () => 'Stopped while connecting to the server. Nothing was sent to it.');
}

/** A server that a person stopped is theirs to start again: one started here would hold their home against them. */
export async function reconnect(client: Client): Promise<void> {
  if (process.env.LOBSCOPE_URL || client.backgroundPid) return client.adopt(await findOrStartServer());
  const { home } = readConfiguration();
  const server = findServer(home);
  if (!server) throw new Outage(`No server owns ${home}.`);
  client.adopt(await connectTo(server));
}

async function open(url: string, token: string): Promise<Client> {
  return (await import('./client.js')).Client.connect(url, token);
}

async function connectTo({ url, token, isBackground, pid }: ServerRecord): Promise<Client> {
  const client = await open(url, token);
  client.backgroundPid = isBackground ? pid : undefined;
  return client;
}

async function findOrStartServer(): Promise<Client> {
  const { LOBSCOPE_URL: url, LOBSCOPE_TOKEN: token } = process.env;
  if (url) {
    if (!/^https?:$/.test(URL.parse(url)?.protocol ?? ''))
      throw new CommandError('LOBSCOPE_URL must be like http://127.0.0.1:4400.');
    if (!token)
      throw new CommandError('LOBSCOPE_URL needs LOBSCOPE_TOKEN: an API token, or the token in the sign-in link.');
    return open(new URL(url).origin, token);
  }

  const { home, databaseUrl } = readConfiguration();
  // Another command may be starting a server just now, or the last one may be on its way out.
  for (const deadlineMs = performance.now() + PATIENCE_MS; performance.now() < deadlineMs; await sleep(200)) {
    const server = findServer(home) ?? (await startBackgroundServer(home).then(() => findServer(home)));
    if (!server) continue;
    if (server.databaseKey !== databaseKey(databaseUrl)) {
      if (server.isBackground) {
        process.kill(server.pid, 'SIGUSR2');
        continue;
      }
      if (databaseUrl)
        throw new CommandError(`The server that owns ${home} uses another database than DATABASE_URL names.`);
    }
    const client = await connectTo(server).catch(() => startBackgroundServer(home));
    if (client) return client;
  }
  throw new CommandError(`Another process holds ${home}, and does not answer or uses another database.`);
}

/** Does nothing where another process has the home. */
async function startBackgroundServer(home: string): Promise<undefined> {
  createHome(home);
  const logPath = join(home, 'server.log');
  const log = openSync(logPath, 'a', 0o600);
  const child = fork(compiledPath('server/background-server'), { detached: true, stdio: ['ignore', log, log, 'ipc'] });
  closeSync(log);
  const [outcome] = (await Promise.race([once(child, 'message'), once(child, 'close')])) as [
    StartReport | number | null,
  ];
  if (child.connected) child.disconnect();
  child.unref();
  if (outcome === 0) return;
  if (typeof outcome === 'number' || outcome === null || outcome.failure?.code === 'INTERNAL_SERVER_ERROR') {
    throw new CommandError(`The server could not start. ${logPath} has the details.`);
  }
  if (outcome.failure) throw new CommandError(outcome.failure.message);
}
