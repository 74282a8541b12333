import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { writeBooks } from '../support/books.js';
import { ENDLESS, lastUpdate, launch, runUpdates, untilTraining } from '../support/experiments.js';
import { DATABASES } from '../support/postgres.js';
import { childrenOf } from '../support/processes.js';
import { startServer, type TestServer } from '../support/server.js';

const SPEC = { stocks: ['A'], epochs: 10, patience: 0 };

describe.each(DATABASES)('recovery on $name', ({ start }) => {
  let server: TestServer;
  let database;
  beforeEach(async () => {
    database = start();
    server = await startServer({ databaseUrl: database.url });
    await server.cli(['import', await writeBooks('A', { seed: 1, days: 10, ticksPerDay: 3000, levels: 3 })]);
  });
  afterEach(async () => {
    await server.stop();
    database.stop();
  });

  test('a run ends as if undisturbed after its trainer is killed, its server stopped, and its server killed', async () => {
    const undisturbed = await lastUpdate(server, (await launch(server, SPEC)).id);
    const { id } = await launch(server, SPEC);
    const restart = async () => (server = await startServer({ home: server.home, databaseUrl: database.url }));

    await untilTraining(server, id);
    process.kill(childrenOf(server.pid)[0], 'SIGKILL');
    for await (const run of runUpdates(server, id)) if (run.step === 0) break;
    await untilTraining(server, id);
    expect(await server.stop()).toBe(0);

    await restart();
    await untilTraining(server, id);
    await server.stop('SIGKILL');
    await restart();
    expect(await lastUpdate(server, id)).toEqual({ ...undisturbed, id: expect.any(String) });
  });

  test('a run whose trainer keeps dying fails with a reason, and the server goes on', async () => {
    const { id } = await launch(server, { stocks: ['A'], ...ENDLESS });
    const killer = setInterval(() => childrenOf(server.pid).forEach((pid) => process.kill(pid, 'SIGKILL')), 200);
    const last = await lastUpdate(server, id).finally(() => clearInterval(killer));
    expect(last).toMatchObject({ status: 'failed', error: expect.stringContaining('stopped unexpectedly 3 times') });
    expect((await server.run({ stocks: ['A'], epochs: 1 })).code).toBe(0);
  });
});
