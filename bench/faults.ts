import { log } from '@lobscope/api/log';
import { longestDeadSeconds, longestSilenceSeconds } from './faults/audit.js';
import { Installation } from './faults/installation.js';
import { TARGETS } from './faults/strikes.js';
import { FULL, MOST_DEAD_SECONDS, runTrial } from './faults/trial.js';
import { IS_QUICK } from './support/quick.js';
import { reportTarget } from './support/report.js';

/** Kills the server, a worker or PostgreSQL during imports and studies, and checks what is stored afterwards. */
export async function benchFaults(): Promise<void> {
  // This process's own connections are lost at each fault, which is no news.
  log.level = 'error';
  const plan = IS_QUICK ? { ...FULL, count: 12 } : FULL;
  const seed = Number(process.env.LOBSCOPE_FAULT_SEED ?? 1);
  const startMs = performance.now();
  await using installation = await Installation.start(plan.workers);
  const trial = await runTrial(installation, plan, seed);
  const seconds = (performance.now() - startMs) / 1000;

  const landed = trial.faults.filter(({ caught }) => caught.length > 0);
  const shares = TARGETS.map((name) => `${name} ${landed.filter(({ target }) => target === name).length}`);
  console.log(`Seed ${seed}: ${trial.faults.length} faults in ${seconds.toFixed(0)} s`);
  console.log(`${landed.length} caught an import or a run at work: ${shares.join(', ')}`);
  const [work] = await installation.sql<Record<string, number>>(`
    SELECT (SELECT count(*) FROM "Run") AS runs,
      (SELECT count(*) FROM "Run" WHERE attempt > 1) AS restarted,
      (SELECT count(*) FROM "Run" WHERE (result->>'resumes')::int > 0) AS resumed,
      (SELECT count(*) FROM "Import") AS imports,
      (SELECT count(*) FROM "Import" WHERE status = 'failed') AS failed,
      (SELECT count(*) FROM "Import" i WHERE status = 'failed'
        AND EXISTS (SELECT FROM history.changes WHERE id = i.id AND kind = 'day')) AS written`);
  console.log(`${work.runs} runs: ${work.restarted} were started again, ${work.resumed} of them from a checkpoint`);
  console.log(`${work.imports} imports: ${work.failed} failed, ${work.written} of them after writing days`);

  const problems = await trial.audit();
  for (const problem of problems) console.log(`  ${problem}`);
  reportTarget(`Lost, half visible, repeated, failed or different: ${problems.length}`, '0', problems.length === 0);
  const longest = {
    'Work whose process was killed showed as running': await longestDeadSeconds(installation, trial.faults),
    'Any work showed as running without progress': await longestSilenceSeconds(installation),
  };
  for (const [what, most] of Object.entries(longest)) {
    reportTarget(`${what} for at most ${most.toFixed(1)} s`, `${MOST_DEAD_SECONDS} s`, most <= MOST_DEAD_SECONDS);
  }
}
