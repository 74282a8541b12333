import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { COMMAND_LINE, SHORT_LIFE_FLAGS } from './server.js';

/** `lobscope worker` in its own process, with one thread. It has said that it is ready, or has ended. */
export async function startWorker(databaseUrl: string, name: string, env: NodeJS.ProcessEnv = {}) {
  const child = spawn(process.execPath, [...SHORT_LIFE_FLAGS, COMMAND_LINE, 'worker', '--name', name], {
    env: { ...process.env, DATABASE_URL: databaseUrl, LOBSCOPE_THREADS: '1', LOBSCOPE_WARM_UP: 'false', ...env },
  });
  const exited = once(child, 'close').then(([code]) => code);
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  await Promise.race([once(child.stdout, 'data'), exited]);
  return {
    pid: child.pid!,
    exited,
    log: () => log,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
