import { setTimeout as sleep } from 'node:timers/promises';
import { readConfiguration } from '../configuration.js';
import { toFailure, type Failure } from '../errors.js';
import { log } from '../log.js';
import { tryLockHome } from './home.js';
import { serveHome, terminationSignal } from './serve-home.js';

// The server that a command starts when none owns the home. Its one message to that command says how starting went.
export interface StartReport {
  readonly failure?: Failure;
}

/** Long enough for a script's next command to find it running. */
const LINGER_MS = 8000;
/** Long enough for PostgreSQL to restart under a study. */
const OUTAGE_PATIENCE_MS = 60_000;

const report = (message: StartReport): void => void process.send?.(message, () => undefined);
const terminated = terminationSignal();
let lingerMs = LINGER_MS;
// `lobscope serve` sends this when it wants the home.
process.on('SIGUSR2', () => (lingerMs = 0));

// Its log is a file that nobody rotates.
if (!process.env.LOBSCOPE_LOG_LEVEL) log.level = 'warn';

try {
  // Most commands that start one train nothing.
  const configuration = { ...readConfiguration(), warmsUp: false };
  using lock = tryLockHome(configuration.home);
  if (lock) {
    await serveHome(configuration, { host: '127.0.0.1', ports: [0], isBackground: true }, async (server) => {
      report({});
      for (let busyAtMs = performance.now(); !terminated.aborted; await sleep(200)) {
        const isBusy = await server.isBusy().catch(() => undefined);
        if (isBusy) busyAtMs = performance.now();
        else if (performance.now() - busyAtMs > (isBusy === false ? lingerMs : OUTAGE_PATIENCE_MS)) return;
      }
    });
  }
} catch (error) {
  report({ failure: toFailure(error) });
  process.exitCode = 1;
}
if (process.connected) process.disconnect();
