import { createClient } from 'graphql-ws';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { inject } from 'vitest';
import { scratchFolder } from './scratch.js';
import { writeScratchFile } from './books.js';

export const COMMAND_LINE = join(import.meta.dirname, '../../apps/api/dist/cli/main.js');

/** A test's process is too short-lived to repay optimising PGlite, or growing its heap by steps. */
export const SHORT_LIFE_FLAGS = ['--liftoff-only', '--min-semi-space-size=32', '--max-semi-space-size=64'];

export function newHome(database: 'migratedDatabase' | 'emptyDatabase' = 'migratedDatabase') {
  const home = scratchFolder();
  cpSync(inject(database), join(home, 'database'), { recursive: true });
  return home;
}

/** The developer's own server and database must never be the ones under test. */
function environment(given: NodeJS.ProcessEnv) {
  return {
    ...process.env,
    DATABASE_URL: '',
    LOBSCOPE_URL: '',
    LOBSCOPE_PUBLIC_URL: '',
    LOBSCOPE_THREADS: '2',
    LOBSCOPE_WARM_UP: 'false',
    ...given,
  };
}

export function runCli(args: string[], env: NodeJS.ProcessEnv & { LOBSCOPE_HOME: string }, program = COMMAND_LINE) {
  return new Promise<{ code: number; stdout: string; stderr: string; readonly json: any }>((resolve) => {
    execFile(
      process.execPath,
      [...SHORT_LIFE_FLAGS, program, ...args],
      { env: environment(env) },
      (error, stdout, stderr) =>
        resolve({
          code: error ? Number(error.code ?? 1) : 0,
          stdout,
          stderr,
          get json() {
            if (!stdout) throw new Error(`lobscope ${args.join(' ')} printed no result: ${stderr}`);
            return JSON.parse(stdout);
          },
        }),
    );
  });
}

/** GraphQL with a bearer token. */
export function clientOf(url: string, token: string, log = () => '') {
  const authorization = `Bearer ${token}`;

  async function post(query: string, variables = {}) {
    const headers = { authorization, 'content-type': 'application/json' };
    return (
      await fetch(`${url}/graphql`, { method: 'POST', headers, body: JSON.stringify({ query, variables }) })
    ).json() as any;
  }

  return {
    /** The whole response, errors included. */
    post,
    /** The response's data. Errors are thrown. */
    async graphql(query: string, variables = {}) {
      const { data, errors } = await post(query, variables);
      if (errors) throw new Error(`${JSON.stringify(errors)}\n${log()}`);
      return data;
    },
    async *subscribe(query: string, variables = {}, connectionParams = { authorization }): AsyncGenerator<any> {
      const client = createClient({ url: `${url.replace('http', 'ws')}/graphql`, connectionParams, retryAttempts: 0 });
      yield* client.iterate({ query, variables });
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** The real server in its own process, on a new home unless one is given. */
export async function startServer(
  options: { databaseUrl?: string; home?: string; env?: NodeJS.ProcessEnv; args?: string[] } = {},
) {
  const home = options.home ?? newHome();
  const env = { LOBSCOPE_HOME: home, DATABASE_URL: options.databaseUrl ?? '', ...options.env };
  const child = spawn(
    process.execPath,
    [...SHORT_LIFE_FLAGS, COMMAND_LINE, 'serve', '--port', '0', ...(options.args ?? [])],
    {
      env: environment(env),
    },
  );
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  let printed = '';
  for await (const line of createInterface(child.stdout)) if ((printed += `${line}\n`).includes('Sign in: ')) break;
  const url = /running at (\S+),/.exec(printed)?.[1];
  if (!url) throw new Error(`The server did not start: ${log}`);
  // A group's server prints no token, and commands on its machine use this one.
  const homeToken: string = JSON.parse(readFileSync(join(home, 'server.json'), 'utf8')).token;
  const token = /#token=(\S+)/.exec(printed)?.[1] ?? homeToken;

  return {
    url,
    token,
    homeToken,
    printed,
    home,
    pid: child.pid!,
    log: () => log,
    ...clientOf(url, token, () => log),
    cli: (args: string[]) => runCli(args, env),
    async run(spec: object, ...args: string[]) {
      const path = await writeScratchFile('spec.json', JSON.stringify({ study: 'price', ...spec }));
      return runCli(['run', path, '--json', ...args], env);
    },
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
