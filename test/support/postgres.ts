import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const NOBODY = { uid: 65534, gid: 65534 };

/** A real PostgreSQL server of the tests' own, on a socket in a private folder. */
export function startPostgres() {
  const programs = process.env.LOBSCOPE_POSTGRES;
  if (!programs) throw new Error('Run the tests with `npm test`, which finds or installs PostgreSQL.');
  const folder = mkdtempSync(join(tmpdir(), 'lobscope-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(programs, program), ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
      stdio: 'pipe',
    });

  run('initdb', '--auth=trust', '--no-sync', '--username=postgres', '--encoding=UTF8', '--locale=C');
  run(
    'pg_ctl',
    '-o',
    `-k ${folder} -p 5432 -c listen_addresses= -c fsync=off`,
    '-l',
    join(folder, 'log'),
    '-w',
    'start',
  );
  return {
    url: `postgresql://postgres@localhost:5432/postgres?host=${folder}`,
    stop() {
      run('pg_ctl', '-m', 'immediate', 'stop');
      rmSync(folder, { recursive: true });
    },
  };
}

/** For `describe.each`: the database tests run on both. */
export const DATABASES = [
  { name: 'PGlite', start: () => ({ url: undefined, stop() {} }) },
  { name: 'PostgreSQL', start: startPostgres },
];
