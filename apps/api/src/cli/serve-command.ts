import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { signInLink } from '../accounts/owner.js';
import { readConfiguration } from '../configuration.js';
import { findServer, tryLockHome } from '../server/home.js';
import { serveHome, terminationSignal } from '../server/serve-home.js';
import { CommandError } from './command-error.js';

export const DEFAULT_PORT = 4400;
const NOTICE_AFTER_MS = 2000;

export async function serveCommand(options: { host: string; port?: number; open?: boolean }): Promise<void> {
  const configuration = readConfiguration();
  using _lock = await takeHome(configuration.home);
  const terminated = terminationSignal();
  const ports = options.port === undefined ? [DEFAULT_PORT, 0] : [options.port];
  await serveHome(configuration, { host: options.host, ports, isBackground: false }, async ({ url, token }) => {
    const link = signInLink(configuration.publicUrl?.origin ?? url, token);
    const place = configuration.databaseUrl ? 'the database at DATABASE_URL' : configuration.home;
    console.log(`lobscope is running at ${url}, with its data in ${place}.\nSign in: ${link}`);
    // The link is printed, so a machine with no browser loses nothing.
    if (options.open && process.stdout.isTTY)
      import('open').then(({ default: open }) => open(link)).catch(() => undefined);
    if (!terminated.aborted) await once(terminated, 'abort');
    console.error('Stopping. Unfinished runs start again with the next server.');
  });
}

/** A background server gives the home up as soon as it has nothing to do. */
async function takeHome(home: string): Promise<Disposable> {
  for (let noticeAtMs = performance.now() + NOTICE_AFTER_MS; ; await sleep(100)) {
    const lock = tryLockHome(home);
    if (lock) return lock;
    const owner = findServer(home);
    if (owner && !owner.isBackground) {
      throw new CommandError(
        `A server already owns ${home} (process ${owner.pid}). Sign in: ${signInLink(owner.url, owner.token)}`,
      );
    }
    if (owner) process.kill(owner.pid, 'SIGUSR2');
    if (performance.now() > noticeAtMs) {
      const meanwhile = owner ? ` Meanwhile, watch it at ${signInLink(owner.url, owner.token)}` : '';
      console.error(`Waiting for another command to finish its work in ${home}.${meanwhile}`);
      noticeAtMs = Infinity;
    }
  }
}
