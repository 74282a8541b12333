import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openDatabase } from '../../apps/api/src/database/database.js';
import { startEmbeddedDatabase } from '../../apps/api/src/database/embedded.js';
import { isDatabaseOutage } from '../../apps/api/src/errors.js';
import { CheckpointSweeper } from '../../apps/api/src/jobs/checkpoint-sweeper.js';
import { ClaimedRuns } from '../../apps/api/src/jobs/claimed-runs.js';
import { JobCheckpoint } from '../../apps/api/src/jobs/job-checkpoint.js';
import { Changes } from '../../apps/api/src/server/changes.js';
import { DATABASES } from '../support/postgres.js';
import { newHome } from '../support/server.js';

const pointAt = (step) => ({ trial: 0, step, epoch: 1, trainSeconds: 1, trainLoss: 1 / 3, validationLoss: 0.1 + 0.2 });

describe.each(DATABASES)('checkpoints on $name', ({ start }) => {
  let server, embedded, database, prisma;
  beforeAll(async () => {
    server = start();
    embedded = server.url ? undefined : await startEmbeddedDatabase(join(newHome(), 'database'));
    database = await openDatabase(embedded ?? server.url);
    prisma = database.prisma;
  });
  afterAll(async () => {
    await database[Symbol.asyncDispose]();
    await embedded?.[Symbol.asyncDispose]();
    server.stop();
  });

  async function jobOfTwo() {
    const ids = [randomUUID(), randomUUID()];
    const create = ids.map((id, position) => ({ id, position, job: 0, settings: {}, requestedBackend: 'cpu' }));
    await prisma.experiment.create({
      data: { name: 'A', study: 'spoofing', spec: {}, authorId: 'owner', runs: { create } },
    });
    return ids;
  }

  /** Does what the executor and the trainer do. */
  async function begin(ids, origin = 'release and data') {
    const claimed = await ClaimedRuns.claim(prisma, new Changes(), ids);
    const checkpoint = new JobCheckpoint(prisma, claimed, ids[0]);
    const keeper = checkpoint.keeper(origin, 0);
    const found = Buffer.concat(await Array.fromAsync(keeper.savedPages())).toString();
    await keeper.onStart(found !== '');
    return {
      ...{ claimed, checkpoint, found },
      async reach(step) {
        checkpoint.note({ step, plannedSteps: 9, point: pointAt(step) });
        await claimed.write(() => ({ step, curve: { create: pointAt(step) } }));
      },
      async save(pages: string[], isWhole = true) {
        for (const page of pages) await keeper.storePage(Buffer.from(page), isWhole && page === pages.at(-1));
      },
    };
  }

  const shownOf = (id) =>
    prisma.run.findUnique({ where: { id }, select: { status: true, step: true, curve: { orderBy: { step: 'asc' } } } });
  const countPages = ([runId]: string[]) => prisma.checkpointPage.count({ where: { runId } });
  const end = (id, status) => prisma.run.update({ where: { id }, data: { status } });

  test('the last whole save is offered, and the curves go back to it', async () => {
    const ids = await jobOfTwo();
    const first = await begin(ids);
    await first.save(['a', 'b', 'c']);
    await first.reach(1);
    await first.save(['d'], false);
    await first.reach(2);
    await first.save(['e']);
    await first.save(['f'], false);
    expect(await first.checkpoint.keptStep()).toBe(1);

    const second = await begin(ids);
    expect([second.found, second.checkpoint.resumes]).toEqual(['de', 1]);
    for (const id of ids) expect(await shownOf(id)).toMatchObject({ step: 1, curve: [pointAt(1)] });
    const third = await begin(ids);
    expect([third.found, third.checkpoint.resumes]).toEqual(['de', 2]);
    await third.save(['g']);
    expect(await countPages(ids)).toBe(1);
  });

  test('one from another release or other data is not offered', async () => {
    const ids = await jobOfTwo();
    const first = await begin(ids);
    await first.reach(1);
    await first.save(['a']);
    const second = await begin(ids, 'another release');
    expect([second.found, second.checkpoint.resumes]).toEqual(['', 0]);
    expect(await shownOf(ids[1])).toMatchObject({ step: 0, curve: [] });
  });

  test.each([
    ['checkpoint', (stale) => stale.save(['stale'])],
    ['curve', (stale) => stale.reach(5)],
    ['result', (stale) => stale.claimed.write(() => ({ status: 'finished', step: 9 }))],
  ])("an attempt that was presumed dead cannot overwrite its successor's %s", async (_, write) => {
    const ids = await jobOfTwo();
    const [stale, successor] = [await begin(ids), await begin(ids)];
    await successor.reach(1);
    await successor.save(['whole']);
    await successor.save(['half'], false);
    await write(stale);
    expect([stale.claimed.signal.aborted, successor.claimed.signal.aborted]).toEqual([true, false]);
    for (const id of ids) expect(await shownOf(id)).toMatchObject({ status: 'running', step: 1, curve: [pointAt(1)] });
    expect(await prisma.checkpointPage.count({ where: { runId: ids[0], data: Buffer.from('half') } })).toBe(1);
    expect((await begin(ids)).found).toBe('whole');
  });

  test('one that freezes with the lock is shut out in time, except where that would stop the embedded database', async () => {
    const { claimed } = await begin(await jobOfTwo());
    const setting = await claimed.writeShared(
      (transaction) => transaction.$queryRaw<object[]>`SHOW idle_in_transaction_session_timeout`,
    );
    expect(setting).toEqual([{ idle_in_transaction_session_timeout: embedded ? '0' : '10s' }]);
  });

  test('a write that a sleeping machine or a hung database held up is an outage, and so fails no run', async () => {
    const writes = [() => sleep(100), (transaction) => sleep(100).then(() => transaction.run.count())];
    for (const write of writes)
      await expect(prisma.$transaction(write, { timeout: 20 })).rejects.toSatisfy(isDatabaseOutage);
  });

  test.each(['cancelled', 'finished'])(
    'a checkpoint outlasts a first run that is %s, but not its job',
    async (status) => {
      const ids = await jobOfTwo();
      const sweeper = new CheckpointSweeper(prisma);
      const first = await begin(ids);
      await end(ids[0], status);
      await first.save([...'abcdefghij']);
      await sweeper.sweep();
      expect((await begin(ids)).found).toBe('abcdefghij');
      await end(ids[1], 'failed');
      await sweeper.sweep();
      expect([await prisma.checkpoint.count({ where: { runId: ids[0] } }), await countPages(ids)]).toEqual([0, 0]);
    },
  );

  test('a save that the database refuses leaves the last one, and fails nothing', async () => {
    const ids = await jobOfTwo();
    const first = await begin(ids);
    await first.save(['a']);
    await database.pool.query(`ALTER TABLE "CheckpointPage" ADD CHECK (data <> 'refused')`);
    await first.save(['b', 'refused', 'c']);
    expect((await begin(ids)).found).toBe('a');
  });
});
