import { ROOT } from '@lobscope/api/installation';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { FinishedRun } from './support/product.js';
import { IS_QUICK } from './support/quick.js';
import { reportTarget } from './support/report.js';

interface Place {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
}

const MARKET = ['--stocks=1', '--days=8', '--ticks-per-day=2000'];
const LOBSCOPE = 'node_modules/.bin/lobscope';

/** Installs the last commit in an empty folder, from the packed file and from a git URL, and uses it. */
export async function benchInstall(): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), 'lobscope-install-'));
  try {
    const clone = join(scratch, 'clone');
    await print('git', ['clone', ROOT, clone], { cwd: scratch, env: process.env });
    const packed = await print('npm', ['pack', '--silent', clone], { cwd: scratch, env: process.env });
    const sources = { 'Packed file': join(scratch, packed.trim()), 'Git URL': `git+${pathToFileURL(clone).href}` };
    const downloads = IS_QUICK ? "It reuses this user's downloads." : 'It downloads everything afresh.';
    console.log(`Each starts with an empty cache. ${downloads}`);
    for (const [title, source] of Object.entries(sources)) {
      console.log(`\n${title}`);
      await installAndUse(source, await emptyPlace(join(scratch, title)));
    }
  } finally {
    await rm(scratch, { recursive: true, maxRetries: 3 });
  }
}

async function emptyPlace(folder: string): Promise<Place> {
  const cwd = join(folder, 'project');
  await mkdir(cwd, { recursive: true });
  const downloads = {
    npm_config_cache: join(folder, 'npm'),
    npm_config_store_dir: join(folder, 'pnpm'),
    CONDA_PKGS_DIRS: join(folder, 'conda'),
  };
  const env = {
    ...process.env,
    ...(IS_QUICK ? {} : downloads),
    // The checkout's tools must not stand in for any that the package forgets.
    PATH: process.env.PATH?.split(delimiter)
      .filter((entry) => !entry.startsWith(ROOT))
      .join(delimiter),
    NODE_PATH: '',
    LOBSCOPE_CACHE: join(folder, 'cache'),
    LOBSCOPE_HOME: join(folder, 'home'),
    LOBSCOPE_URL: '',
    DATABASE_URL: '',
  };
  return { cwd, env };
}

async function installAndUse(source: string, place: Place): Promise<void> {
  const command = async <Result>(...args: string[]): Promise<Result> =>
    JSON.parse(await print(LOBSCOPE, [...args, '--json'], place)) as Result;

  await timed('npm install', () => print('npm', ['install', '--prefix=.', '--no-audit', source], place));
  const { stocks } = await timed('First command, which sets up and simulates', () =>
    command<{ stocks: { symbol: string }[] }>('simulate', ...MARKET),
  );
  const spec = { study: 'price', stocks: [stocks[0].symbol], epochs: 2 };
  await writeFile(join(place.cwd, 'spec.json'), JSON.stringify(spec));
  const { runs } = await timed('Training', () => command<{ runs: FinishedRun[] }>('run', 'spec.json'));
  reportTarget(`  The run: ${runs[0].status}, on ${runs[0].backend}`, 'finished', runs[0].status === 'finished');
  await serveDashboard('First serve, which builds the dashboard', place);
  await serveDashboard('Second serve', place);
  const kibibytes = parseInt(await print('du', ['-sk', place.env.LOBSCOPE_CACHE ?? ''], place));
  console.log(`  The cache: ${(kibibytes / 2 ** 20).toFixed(1)} GiB`);
}

async function serveDashboard(title: string, place: Place): Promise<void> {
  const server = spawn(LOBSCOPE, ['serve', '--port=0'], { ...place, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(server, 'exit') as Promise<[number | null]>;
  let log = '';
  server.stderr.on('data', (chunk) => (log += String(chunk)));
  try {
    const url = await timed(title, async () => {
      for await (const line of createInterface(server.stdout)) {
        const address = /http:\/\/[\d.]+:\d+/.exec(line);
        if (address) return address[0];
      }
      throw new Error(`The server did not start.\n${log}`);
    });
    const page = await (await fetch(url)).text();
    const assets = [...new Set(page.match(/\/_next\/static\/[^"\\]+/g))];
    const isServed = await Promise.all(assets.map(async (path) => (await fetch(url + path, { method: 'HEAD' })).ok));
    const served = isServed.filter(Boolean).length;
    reportTarget(`  The page's assets: ${served} of ${assets.length}`, 'all', served > 0 && served === assets.length);
  } finally {
    server.kill('SIGTERM');
  }
  const [code] = await exited;
  reportTarget(`  Exit status after SIGTERM: ${code}`, '0', code === 0);
}

async function print(program: string, args: string[], place: Place): Promise<string> {
  return (await promisify(execFile)(program, args, { ...place, maxBuffer: 2 ** 28 })).stdout;
}

async function timed<Result>(title: string, work: () => Promise<Result>): Promise<Result> {
  const startedAtMs = performance.now();
  const result = await work();
  console.log(`  ${title}: ${((performance.now() - startedAtMs) / 1000).toFixed(1)} s`);
  return result;
}
