import { join } from 'node:path';
import type { Configuration } from '../configuration.js';
import { startEmbeddedDatabase } from '../database/embedded.js';
import { letHeapGrow } from '../heap-growth.js';
import { log } from '../log.js';
import { announceServer, databaseKey } from './home.js';
import type { Address } from './listener.js';
import type { RunningServer } from './run-server.js';

/** A database that does not answer would hold up a shutdown for ever. */
const STOPPING_MS = 20_000;

/** Serves a home, whose lock the caller holds, until `whileServing` ends. */
export async function serveHome(
  configuration: Configuration,
  options: Address & { isBackground: boolean },
  whileServing: (server: RunningServer) => Promise<void>,
): Promise<void> {
  const { home, databaseUrl } = configuration;
  letHeapGrow();
  // The database starts in its thread while this one loads the rest of the server.
  const loading = import('./run-server.js');
  const source = databaseUrl ?? (await startEmbeddedDatabase(join(home, 'database')));
  await using _embedded = typeof source === 'string' ? undefined : source;
  const { runServer } = await loading;
  await runServer(configuration, source, options, async (server) => {
    const { url, token } = server;
    const record = {
      url,
      token,
      pid: process.pid,
      isBackground: options.isBackground,
      databaseKey: databaseKey(databaseUrl),
    };
    using _announced = announceServer(home, record);
    await whileServing(server);
  });
}

/** Aborts on the signals that ask a process to end. One Ctrl-C may arrive twice, as the launcher passes it on too. */
export function terminationSignal(): AbortSignal {
  const terminated = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => terminated.abort());
  terminated.signal.addEventListener('abort', () => {
    setTimeout(() => {
      log.error('Stopping took too long, so the process ends here. What was stored is safe.');
      process.exit(1);
    }, STOPPING_MS).unref();
  });
  return terminated.signal;
}
