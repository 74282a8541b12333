import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { writeScratchFile } from '../support/books.js';
import { REAL_PREFIX } from '../support/fake-nvidia.js';
import { scratchFolder } from '../support/scratch.js';
import { newHome, runCli } from '../support/server.js';

const CHECKOUT = join(import.meta.dirname, '../..');
const manifest = JSON.parse(fs.readFileSync(join(CHECKOUT, 'package.json'), 'utf8'));

let files: string[];
let tarball: string;

beforeAll(() => {
  const cwd = scratchFolder();
  const [packed] = JSON.parse(execFileSync('npm', ['pack', '--json', CHECKOUT], { cwd, encoding: 'utf8' }));
  files = packed.files.map(({ path }) => path);
  tarball = join(cwd, packed.filename);
});

/** The package as npm lays it out, with a cache that holds only the runtime. */
function unpack() {
  const [parent, cache] = [scratchFolder(), scratchFolder()];
  execFileSync('tar', ['-xzf', tarball, '-C', parent]);
  if (REAL_PREFIX) fs.symlinkSync(REAL_PREFIX, join(cache, basename(REAL_PREFIX)));
  const folder = fs.realpathSync(join(parent, 'package'));
  const launcher = join(folder, manifest.bin.lobscope);
  const env = { LOBSCOPE_HOME: newHome(), LOBSCOPE_CACHE: cache, NODE_PATH: '' };
  const installations = () => fs.readdirSync(cache).filter((name) => name.startsWith('installation-'));
  return { folder, cache, launcher, env, installations, lobscope: (...args: string[]) => runCli(args, env, launcher) };
}

/** Starts the launcher, and waits until it has printed something. */
async function startUntil(text: string, launcher: string, args: string[], env: object) {
  const own = { DATABASE_URL: '', LOBSCOPE_PUBLIC_URL: '', LOBSCOPE_WARM_UP: 'false' };
  const child = spawn(process.execPath, [launcher, ...args], { env: { ...process.env, ...own, ...env } });
  onTestFinished(() => void child.kill());
  const exited = once(child, 'exit');
  let output = '';
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => (output += chunk).includes(text) && resolve());
    void exited.then(() => reject(new Error(output)));
  });
  return { output, stop: async (signal: NodeJS.Signals) => (child.kill(signal), (await exited)[0]) };
}

function leaveUnused(folder: string, days: number) {
  const then = new Date(Date.now() - days * 24 * 3600_000);
  fs.mkdirSync(folder, { recursive: true });
  fs.utimesSync(folder, then, then);
}

test('the package holds every source and migration, and nothing that is for developers or built', () => {
  const sources = fs
    .globSync('{{apps,packages}/*/src,prisma/{schema,migrations},patches}/**/*.*', { cwd: CHECKOUT })
    .filter((file) => !/\.(test|fixture)\.|\/generated\//.test(file));
  expect(sources.length).toBeGreaterThan(300);
  expect(files).toEqual(expect.arrayContaining([...sources, 'LICENSE', 'CHANGELOG.md', 'apps/web/next.config.mjs']));
  const unwanted =
    /^(test|bench|\.ci)\/|\.(test|fixture)\.|(^|\/)(node_modules|dist|out|generated|\.next|\.npmrc)(\/|$)/;
  expect(files.filter((file) => unwanted.test(file))).toEqual([]);
});

test('npm has nothing to install or run, from a file or from git', () => {
  const fields = Object.keys(manifest).filter((name) =>
    /^(|optional|peer|bundled?)dependencies$|^workspaces$/i.test(name),
  );
  const scripts = Object.keys(manifest.scripts).filter((name) =>
    /^(pre|post)?(install|pack|prepare|build)$/.test(name),
  );
  expect([...fields, ...scripts]).toEqual([]);
});

test("the shipped lockfile is the checkout's, and names no registry", () => {
  const shipped = fs.readFileSync(join(unpack().folder, 'bin/launcher/pnpm-lock.yaml'), 'utf8');
  const isSame = shipped === fs.readFileSync(join(CHECKOUT, 'pnpm-lock.yaml'), 'utf8');
  expect(isSame, 'Copy pnpm-lock.yaml to bin/launcher/').toBe(true);
  expect(shipped).not.toContain('tarball:');
});

test('--version and --help install nothing', async () => {
  const { lobscope, installations } = unpack();
  expect(await lobscope('--version')).toMatchObject({ code: 0, stdout: `${manifest.version}\n`, stderr: '' });
  expect(await lobscope('--help')).toMatchObject({ code: 0, stdout: expect.stringContaining('serve'), stderr: '' });
  expect(installations()).toEqual([]);
});

test('a cache that cannot be written is named, with the cure', async () => {
  const { launcher, env } = unpack();
  const { code, stdout, stderr } = await runCli(
    ['doctor'],
    { ...env, LOBSCOPE_CACHE: join(tarball, 'cache') },
    launcher,
  );
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/ENOTDIR.*\n.*LOBSCOPE_CACHE/);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a signal reaches the server through the launcher', async () => {
  const launcher = join(CHECKOUT, 'bin/lobscope');
  const server = await startUntil('running at', launcher, ['serve', '--port=0'], { LOBSCOPE_HOME: newHome() });
  expect(await server.stop('SIGTERM')).toBe(0);
  await expect(fetch(/running at (http:[\d./:]+)/.exec(server.output)![1])).rejects.toThrow();
}, 300_000);

describe('an installation', () => {
  let own: ReturnType<typeof unpack>;
  let installation: string;

  test('is made by two commands at once, after an interrupted one, and trains', async () => {
    own = unpack();
    const interrupted = await startUntil('installing packages', own.launcher, ['doctor'], own.env);
    expect(await interrupted.stop('SIGTERM')).not.toBe(0);

    const [doctor, simulation] = await Promise.all([
      own.lobscope('doctor', '--json'),
      own.lobscope('simulate', '--stocks=1', '--days=2', '--ticks-per-day=1500', '--json'),
    ]);
    expect(own.installations()).toHaveLength(1);
    installation = join(own.cache, own.installations()[0]);
    expect(doctor.json).toMatchObject({ installation: fs.realpathSync(installation), package: own.folder });
    expect((doctor.stderr + simulation.stderr).match(/compiling the server/g)).toHaveLength(1);

    const spec = JSON.stringify({ study: 'price', stocks: [simulation.json.stocks[0].symbol], epochs: 1 });
    const { json } = await own.lobscope('run', await writeScratchFile('spec.json', spec), '--json');
    expect(json.runs).toMatchObject([{ status: 'finished', backend: doctor.json.backend }]);

    for (const absent of ['apps/web/out', 'node_modules/eslint'])
      expect(fs.existsSync(join(installation, absent)), absent).toBe(false);
    const inPackage = fs.readdirSync(own.folder, { recursive: true, withFileTypes: true });
    expect(inPackage.filter((entry) => !entry.isDirectory())).toHaveLength(files.length);
  }, 600_000);

  test("deletes what has not been used for a week, and gives back the command's exit status", async () => {
    const named = (kind: string, digit: string) => join(own.cache, `${kind}-${digit.repeat(16)}`);
    const old = [named('installation', '0'), named('runtime', '0'), named('discarded-cuda', '0')];
    const kept = [named('installation', '1'), join(own.cache, 'notes'), installation];
    for (const folder of [...old, ...kept]) leaveUnused(folder, 8);
    leaveUnused(kept[0], 6);
    expect(await own.lobscope('no-such-command')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('unknown'),
    });
    expect([...old, ...kept].filter((folder) => fs.existsSync(folder))).toEqual(kept);
  });

  test('is marked as used by a process that has no launcher', async () => {
    leaveUnused(installation, 8);
    await runCli(['--version'], own.env, join(installation, 'apps/api/dist/cli/main.js'));
    expect(Date.now() - fs.statSync(installation).mtimeMs).toBeLessThan(3600_000);
  });

  test('is left alone by an upgrade', async () => {
    const before = own.installations();
    fs.appendFileSync(join(own.folder, 'apps/api/src/installation.ts'), '// newer\n');
    const upgraded = await startUntil('installing packages', own.launcher, ['doctor'], own.env);
    await upgraded.stop('SIGTERM');
    expect(own.installations()).toHaveLength(before.length + 1);
    expect(fs.readFileSync(join(installation, 'apps/api/src/installation.ts'), 'utf8')).not.toContain('newer');
  });
});
