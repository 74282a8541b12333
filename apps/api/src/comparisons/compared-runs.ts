import type { PartSummary } from '@lobscope/ml/price/types';
import type { Part } from '@lobscope/ml/study/parts';
import type { Prisma, PrismaClient } from '../generated/client.js';
import { finishedRuns, type Variant } from './finished-runs.js';

/** What a run was trained and scored on. A spoofing run's parts have only their days, of a pool's first stock. */
export interface Samples {
  readonly fingerprint: string | null;
  readonly parts: Partial<Record<Part, Partial<PartSummary>>>;
}

/** A finished run without its scores. Runs with equal variants or samples share those objects. */
export interface ComparedRun {
  readonly id: string;
  readonly experimentId: string;
  readonly stock: string;
  readonly horizon: number | null;
  readonly seed: number;
  readonly backend: string | null;
  readonly version: string | null;
  readonly variantKey: string;
  readonly variant: Variant;
  readonly samples: Samples;
}

interface Packed {
  readonly runs: (Omit<ComparedRun, 'variant' | 'samples'> & { samples: string })[] | null;
  readonly variants: Record<string, Variant>;
  readonly samples: Record<string, Samples>;
}

/** In the order of their launch. */
export async function readComparedRuns(prisma: PrismaClient, condition: Prisma.Sql): Promise<ComparedRun[]> {
  const [{ runs, variants, samples }] = await prisma.$queryRaw<Packed[]>`
    WITH runs AS MATERIALIZED (
      SELECT id, place, "experimentId", stock, horizon, seed, version, "variantKey", variant, record.*,
        md5(concat(samples, CASE study WHEN 'price' THEN parts END)) COLLATE "C" AS samples
      FROM (${finishedRuns(condition)}) run, LATERAL (
        SELECT "dataFingerprint" AS fingerprint, backend, coalesce(parts, stocks#>'{0,parts}') AS parts
        FROM "Run", jsonb_to_record(result) AS fields (backend text, parts jsonb, stocks jsonb) WHERE id = run.id OFFSET 0
      ) record
    )
    SELECT (
      SELECT json_agg(run) FROM (
        SELECT id, "experimentId", stock, horizon, seed, backend, version, "variantKey", samples FROM runs ORDER BY place
      ) run
    ) AS runs, (
      SELECT json_object_agg("variantKey", variant)
      FROM (SELECT DISTINCT ON ("variantKey") "variantKey", variant FROM runs) once
    ) AS variants, (
      SELECT json_object_agg(samples, json_build_object('fingerprint', fingerprint, 'parts', parts))
      FROM (SELECT DISTINCT ON (samples) samples, fingerprint, parts FROM runs) once
    ) AS samples`;
  return (runs ?? []).map((run) => ({ ...run, variant: variants[run.variantKey], samples: samples[run.samples] }));
}

/** Runs with the same key face the same task, and can be set side by side. */
export function taskOf({ horizon, stock }: ComparedRun): string {
  return `${horizon} ${stock}`;
}
