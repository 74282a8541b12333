import { InvalidArgumentError, type Command } from 'commander';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SessionState } from '../../accounts/auth-routes.js';
import { ownerToken, signInLink } from '../../accounts/owner.js';
import { readConfiguration, type Configuration } from '../../configuration.js';
import { log } from '../../log.js';
import { findServer, tryLockHome } from '../../server/home.js';
import { CommandError } from '../command-error.js';
import { inform, print } from '../terminal/print.js';
import { DEFAULT_PORT } from '../dashboard.js';
import { interruptibly } from '../interrupt.js';

const NOTICE_AFTER_MS = 2000;
const LOOPBACK = /^(localhost|::1|127(\.\d+){3})$/;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the dashboard and the API, and train')
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--port <number>', `the port (default: ${DEFAULT_PORT}, or a free one if that is taken)`, parsePort)
    .option('--open', 'open the dashboard in a browser')
    .action(serveCommand);
}

async function serveCommand(options: { host: string; port?: number; open?: boolean }): Promise<void> {
  const { serveHome, terminationSignal } = await import('../../server/serve-home.js');
  const configuration = readConfiguration();
  using _lock = await interruptibly(
    takeHome(configuration.home),
    () => "Nothing was served. The other command's work goes on: `lobscope list` shows it.",
  );
  const terminated = terminationSignal();
  const ports = options.port === undefined ? [DEFAULT_PORT, 0] : [options.port];
  await serveHome(configuration, { host: options.host, ports, isBackground: false }, async ({ url }) => {
    const { link, advice } = await waysIn(configuration, url, options.host);
    const place = configuration.databaseUrl ? 'the database at DATABASE_URL' : configuration.home;
    print(`lobscope is running at ${url}, with its data in ${place}.\nSign in: ${link}${advice}`);
    // The link is printed, so a machine with no browser loses nothing.
    if (options.open && process.stdout.isTTY)
      import('open').then(({ default: open }) => open(link)).catch(() => undefined);
    if (!terminated.aborted) await once(terminated, 'abort');
    log.info('Stopping. Unfinished runs resume with the next server.');
  });
}

/** The first owner's token is printed only while it works, and never into the log of a server that others use. */
async function waysIn(
  { home, publicUrl }: Configuration,
  url: string,
  host: string,
): Promise<{ link: string; advice: string }> {
  const [response] = (await once(get(`${url}/auth/session`, { agent: false }), 'response')) as [IncomingMessage];
  const { isGroup, ownerLinkWorks } = (await json(response)) as SessionState;
  const origin = publicUrl?.origin ?? url;
  const isSharedLog = !process.stdout.isTTY && (isGroup || publicUrl !== undefined || !LOOPBACK.test(host));
  if (ownerLinkWorks && !isSharedLog) return { link: signInLink(origin, ownerToken(home)), advice: '' };
  return { link: `${origin}/`, advice: '\nAn owner without a password gets a link from `lobscope recover`.' };
}

/** A background server gives the home up as soon as it has nothing to do. */
async function takeHome(home: string): Promise<Disposable> {
  const linkTo = (url: string): string => (process.stderr.isTTY ? signInLink(url, ownerToken(home)) : url);
  for (let noticeAtMs = performance.now() + NOTICE_AFTER_MS; ; await sleep(100)) {
    const lock = tryLockHome(home);
    if (lock) return lock;
    const owner = findServer(home);
    if (owner && !owner.isBackground) {
      throw new CommandError(`A server already owns ${home} (process ${owner.pid}). Sign in: ${linkTo(owner.url)}`);
    }
    if (owner) process.kill(owner.pid, 'SIGUSR2');
    if (performance.now() > noticeAtMs) {
      const meanwhile = owner ? ` Meanwhile, watch it at ${linkTo(owner.url)}` : '';
      inform(`Waiting for another command to finish its work in ${home}.${meanwhile}`);
      noticeAtMs = Infinity;
    }
  }
}
