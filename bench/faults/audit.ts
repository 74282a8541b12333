import { isDeepStrictEqual } from 'node:util';
import type { Installation } from './installation.js';
import type { Fault } from './strikes.js';
import type { Acknowledged } from './workload.js';

/** The only parts of a result that may differ. */
const OF_THE_ATTEMPT = ['trainSeconds', 'labelledTicksPerSecond', 'resumes'];

interface StoredRun {
  readonly id: string;
  readonly experimentId: string;
  readonly study: string;
  readonly position: number;
  readonly status: string;
  readonly error: string | null;
  readonly finishedAt: Date | null;
  readonly finishes: number;
  readonly outcome: Record<'result' | 'weights' | 'curve' | 'fingerprint', unknown>;
}

interface StoredImport {
  readonly id: string;
  readonly status: string;
  readonly error: string | null;
  readonly createdAt: Date;
  readonly updatedAt: Date;
  readonly content: string | null;
  readonly hiddenDays: number;
  readonly earlyDays: number;
}

/** Each broken promise about runs, in words. */
export async function auditRuns(installation: Installation, acknowledged: Acknowledged): Promise<string[]> {
  const runs = await installation.sql<StoredRun>(`
    SELECT r.id, "experimentId", e.name AS study, position, status, error, "finishedAt",
      (SELECT count(*)::int FROM history.changes c WHERE c.id = r.id AND c.status = 'finished') AS finishes,
      jsonb_build_object('result', result, 'fingerprint', "dataFingerprint",
        'weights', (SELECT md5(safetensors) FROM "RunWeights" WHERE "runId" = r.id),
        'curve', (SELECT jsonb_agg(to_jsonb(p) - 'runId' ORDER BY step) FROM "CurvePoint" p WHERE "runId" = r.id)
      ) AS outcome
    FROM "Run" r JOIN "Experiment" e ON e.id = "experimentId"`);
  const byId = new Map(runs.map((run) => [run.id, run]));
  const problems = acknowledged.experiments
    .flatMap(({ runIds }) => runIds)
    .flatMap((id) => (byId.has(id) ? [] : `The run ${id} was launched, and is lost.`));

  for (const { id, study, position, status, error, finishedAt, finishes, outcome } of runs) {
    const told = acknowledged.finishTimes.get(id);
    const undisturbed = byId.get(acknowledged.experiments.find((first) => first.study === study)!.runIds[position]);
    if (status !== 'finished') problems.push(`The run ${id} is ${status}: ${error}`);
    else if (finishes !== 1) problems.push(`The run ${id} finished ${finishes} times.`);
    else if (told && told !== finishedAt?.toISOString()) problems.push(`The run ${id} lost the finish that was shown.`);
    else {
      for (const part of ['result', 'weights', 'curve', 'fingerprint'] as const) {
        const [ours, theirs] = [outcome[part], undisturbed?.outcome[part]].map(comparable);
        if (ours === null || !isDeepStrictEqual(ours, theirs)) {
          problems.push(`The ${study} run ${id} differs from the undisturbed one in its ${part}.`);
        }
      }
    }
  }
  return problems;
}

/** Each broken promise about imports, in words. */
export async function auditImports(
  installation: Installation,
  acknowledged: Acknowledged,
  faults: readonly Fault[],
): Promise<string[]> {
  const imports = await installation.sql<StoredImport>(`
    SELECT i.id, status, error, "createdAt", "updatedAt",
      (SELECT md5(string_agg(concat_ws(' ', right(symbol, 1), tick, date, d.ticks, digest, position, md5(data)), ','
          ORDER BY symbol, date, position))
        FROM "StockDay" d JOIN "Stock" s ON s.id = "stockId" LEFT JOIN "Block" ON "dayId" = d.id
        WHERE "importId" = i.id) AS content,
      (SELECT count(*)::int FROM "StockDay" WHERE "importId" = i.id AND "stockId" IS NULL) AS "hiddenDays",
      (SELECT count(*)::int FROM history.changes day WHERE day.id = i.id AND day.status = 'visible' AND NOT EXISTS
        (SELECT FROM history.changes WHERE id = i.id AND status = 'finished' AND transaction = day.transaction)
      ) AS "earlyDays"
    FROM "Import" i WHERE "fileNames" <> '{}'`);
  const byId = new Map(imports.map((each) => [each.id, each]));
  const undisturbed = byId.get(acknowledged.imports[0]);
  const problems = [
    ...acknowledged.imports.filter((id) => !byId.has(id)),
    ...acknowledged.finishedImports.filter((id) => byId.get(id)?.status !== 'finished'),
  ].map((id) => `The import ${id} was acknowledged, and is lost.`);

  for (const { id, status, error, createdAt, updatedAt, content, hiddenDays, earlyDays } of imports) {
    // A statement that was on its way as the server died is still carried out.
    const wasStruck = faults.some(
      ({ target, at, doneAt }) =>
        target !== 'worker' && doneAt.getTime() > createdAt.getTime() - 1000 && at <= updatedAt,
    );
    if (earlyDays > 0) problems.push(`The import ${id} showed days apart from its finish.`);
    if (hiddenDays > 0) problems.push(`The import ${id} left days that were not swept.`);
    if (status === 'finished') {
      if (!content || content !== undisturbed?.content)
        problems.push(`The import ${id} differs from the undisturbed one.`);
    } else if (status !== 'failed' || !wasStruck) problems.push(`The import ${id} is ${status} for no fault: ${error}`);
  }
  const empty = await installation.sql<{ symbol: string }>(
    'SELECT symbol FROM "Stock" s WHERE NOT EXISTS (SELECT FROM "StockDay" WHERE "stockId" = s.id)',
  );
  return [...problems, ...empty.map(({ symbol }) => `The stock ${symbol} has no days.`)];
}

/**
 * The longest that any run or import showed as running with no change of status, attempt or step. It also bounds work
 * that an outage left hanging, which no one can tell from slow work.
 */
export async function longestSilenceSeconds(installation: Installation): Promise<number> {
  const [{ seconds }] = await installation.sql<{ seconds: number }>(
    `SELECT extract(epoch FROM max(silence))::float AS seconds FROM (
      SELECT status, lead(at, 1, now()) OVER (PARTITION BY id ORDER BY at) - at AS silence
      FROM history.changes WHERE kind <> 'day'
    ) changes WHERE status = 'running'`,
  );
  return seconds;
}

/** The longest that work showed as running after its process had been killed. */
export async function longestDeadSeconds(installation: Installation, faults: readonly Fault[]): Promise<number> {
  const dead = faults.flatMap(({ target, at, caught }) =>
    target === 'PostgreSQL' ? [] : caught.map((id) => ({ id, at })),
  );
  const [{ seconds }] = await installation.sql<{ seconds: number }>(
    `SELECT extract(epoch FROM max(coalesce(noticed, now()) - dead.at))::float AS seconds
     FROM jsonb_to_recordset($1) dead (id text, at timestamptz), LATERAL (
       SELECT min(at) AS noticed FROM history.changes
       WHERE id = dead.id AND kind <> 'day' AND at > dead.at AND writer <> (
         SELECT writer FROM history.changes WHERE id = dead.id AND at <= dead.at ORDER BY at DESC LIMIT 1)
     ) later`,
    JSON.stringify(dead),
  );
  return seconds;
}

function comparable(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value ?? null), (key, part: unknown) =>
    OF_THE_ATTEMPT.includes(key) ? undefined : part,
  );
}
