import { expect, test } from 'vitest';
import { longestDeadSeconds } from '../../bench/faults/audit.js';
import { Installation } from '../../bench/faults/installation.js';
import { MOST_DEAD_SECONDS, runTrial, SHORT } from '../../bench/faults/trial.js';

test('work outlives the death of the server, a worker and PostgreSQL', { timeout: 300_000 }, async () => {
  await using installation = await Installation.start(SHORT.workers);
  const trial = await runTrial(installation, SHORT, 1);
  expect(await trial.audit()).toEqual([]);
  expect(await longestDeadSeconds(installation, trial.faults)).toBeLessThan(MOST_DEAD_SECONDS);
  expect(await installation.sql('SELECT FROM "Run" WHERE attempt > 1')).not.toEqual([]);
  expect(await installation.sql(`SELECT FROM "Import" WHERE status = 'failed'`)).not.toEqual([]);

  // The audit must be able to fail.
  await installation.sql(`
    UPDATE "RunWeights" SET safetensors = 'other' WHERE "runId" = (SELECT id FROM "Run" ORDER BY "finishedAt" DESC LIMIT 1);
    UPDATE "Run" SET "finishedAt" = now() WHERE id = (SELECT id FROM "Run" ORDER BY "finishedAt" LIMIT 1);
    UPDATE "StockDay" SET "stockId" = "stockId" WHERE "stockId" = (SELECT id FROM "Stock" WHERE symbol = 'F1A');
    UPDATE "Import" SET status = 'running' WHERE id = (SELECT min(id) FROM "Import" WHERE "fileNames" <> '{}')`);
  const found = (await trial.audit()).join('\n');
  for (const problem of ['in its weights', 'finished 2 times', 'apart from its finish', 'acknowledged, and is lost']) {
    expect(found).toContain(problem);
  }
});
