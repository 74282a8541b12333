import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { childrenOf } from './processes.js';

const NOBODY = { uid: 65534, gid: 65534 };
const CRASH_ARGS = ['-m', 'immediate', 'stop'];

/** A real PostgreSQL server of the tests' own, on a socket in a private folder. */
export function startPostgres() {
  const programs = process.env.LOBSCOPE_POSTGRES;
  if (!programs) throw new Error('Run the tests with `npm test`, which finds or installs PostgreSQL.');
  const folder = mkdtempSync(join(tmpdir(), 'lobscope-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, PGDATA: join(folder, 'data') } };
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(programs, program), args, { ...options, stdio: 'pipe' });
  const control = async (args: string[]) => void (await promisify(execFile)(join(programs, 'pg_ctl'), args, options));
  const settings = `-k ${folder} -p 5432 -c listen_addresses= -c fsync=off`;
  const startArgs = ['-o', settings, '-l', join(folder, 'log'), '-w', 'start'];
  const pidPath = join(folder, 'data', 'postmaster.pid');
  const postmaster = () => parseInt(readFileSync(pidPath, 'utf8'));
  const signalAll = (signal: NodeJS.Signals) => {
    const pid = postmaster();
    // While the parent is stopped, no child comes or goes.
    process.kill(pid, 'SIGSTOP');
    for (const each of [...childrenOf(pid), pid]) process.kill(each, signal);
  };
  const stop = () => {
    if (existsSync(pidPath)) run('pg_ctl', ...CRASH_ARGS);
    rmSync(folder, { recursive: true });
  };

  run('initdb', '--auth=trust', '--no-sync', '--username=postgres', '--encoding=UTF8', '--locale=C');
  run('pg_ctl', ...startArgs);
  return {
    url: `postgresql://postgres@localhost:5432/postgres?host=${folder}`,
    /** Ends it with no checkpoint and no word to its clients, so that it must recover from its log. */
    crash: () => control(CRASH_ARGS),
    restart: () => control(startArgs),
    /** Connections stay open, and nothing is answered. */
    freeze: () => signalAll('SIGSTOP'),
    thaw: () => signalAll('SIGCONT'),
    pid: postmaster,
    stop,
    [Symbol.dispose]: stop,
  };
}

/** For `describe.each`: the database tests run on both. */
export const DATABASES = [
  { name: 'PGlite', start: () => ({ url: undefined, stop() {} }) },
  { name: 'PostgreSQL', start: startPostgres },
];
