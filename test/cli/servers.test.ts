import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { writeBooks, writeScratchFile } from '../support/books.js';
import { scratchFolder } from '../support/scratch.js';
import { newHome, runCli, startServer } from '../support/server.js';

const books = (symbol) => writeBooks(symbol, { seed: 1, days: 1, ticksPerDay: 100 });

// The first waits for a server to leave, so the others go on meanwhile.
test.concurrent(
  'commands that race on a new home share one server, which leaves when they have',
  async ({ expect }) => {
    const env = { LOBSCOPE_HOME: join(scratchFolder(), 'not', 'made', 'yet') };
    const results = await Promise.all(
      ['A', 'B', 'C'].map(async (symbol) => runCli(['import', await books(symbol), '--json'], env)),
    );
    expect(results.map(({ json }) => json.stocks[0].symbol)).toEqual(['A', 'B', 'C']);
    await expect.poll(() => existsSync(join(env.LOBSCOPE_HOME, 'server.json')), { timeout: 60_000 }).toBe(false);
    expect(readFileSync(join(env.LOBSCOPE_HOME, 'server.log'), 'utf8')).toBe('');
  },
);

test.concurrent(
  'serve takes a home over from a background server, and a second serve is turned away',
  async ({ expect }) => {
    const home = newHome();
    const ownFile = join(home, 'uploads', 'mine.csv');
    cpSync(await books('MINE'), ownFile);
    await runCli(['import', await books('A')], { LOBSCOPE_HOME: home });
    expect(existsSync(ownFile)).toBe(true);
    const server = await startServer({ home });
    try {
      expect(await server.graphql('{ stocks { symbol } }')).toEqual({ stocks: [{ symbol: 'A' }] });
      const second = await server.cli(['serve', '--port', '0']);
      expect(second.code).toBe(1);
      expect(second.stderr).toContain('already owns');

      const elsewhere = await runCli(['import', await books('B')], {
        LOBSCOPE_HOME: home,
        DATABASE_URL: 'postgresql:///other',
      });
      expect(elsewhere.stderr).toContain('another database');

      const remote = { LOBSCOPE_HOME: scratchFolder(), LOBSCOPE_URL: server.url };
      expect(
        (await runCli(['import', await books('C')], { ...remote, LOBSCOPE_TOKEN: server.token })).stdout,
      ).toContain('1 added');
      expect((await runCli(['import', await books('D')], { ...remote, LOBSCOPE_TOKEN: 'wrong' })).stderr).toContain(
        'refused the token',
      );
      expect(await server.graphql('{ stocks { symbol } }')).toEqual({ stocks: [{ symbol: 'A' }, { symbol: 'C' }] });
    } finally {
      await server.stop();
    }
  },
);

test.concurrent('a failure names its cause, with no stack trace', async ({ expect }) => {
  const env = { LOBSCOPE_HOME: scratchFolder() };
  const noServer = `postgresql://postgres@localhost/none?host=${scratchFolder()}`;
  const cases = [
    [['import', 'absent.csv'], {}, 'There is no file absent.csv'],
    [['run', await writeScratchFile('spec.json', '{stocks: []}')], {}, 'is not JSON'],
    [['import', await books('A')], { DATABASE_URL: noServer }, 'Cannot connect to the database at DATABASE_URL'],
    [['serve'], { LOBSCOPE_THREADS: 'many' }, 'LOBSCOPE_THREADS'],
  ] as const;
  for (const [args, extra, cause] of cases) {
    const { code, stdout, stderr } = await runCli([...args], { ...env, ...extra });
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});

test.concurrent('the launcher runs the doctor, which finds the native backend', async ({ expect }) => {
  const launcher = join(import.meta.dirname, '../../bin/lobscope');
  const { json } = await runCli(['doctor', '--json'], { LOBSCOPE_HOME: scratchFolder() }, launcher);
  expect(json).toMatchObject({
    backend: expect.stringMatching(/^(cpu|cuda)$/),
    server: null,
    database: 'embedded (PGlite)',
  });
});
