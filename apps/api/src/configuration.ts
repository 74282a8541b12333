import envPaths from 'env-paths';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { z } from 'zod';
import { parseInput } from './errors.js';

export interface Configuration {
  readonly home: string;
  readonly databaseUrl: string | undefined;
  readonly publicUrl: URL | undefined;
  /** With none, nothing trains here, not even on a GPU. */
  readonly trainingThreads: number;
  /** Left out, it follows each GPU's memory. */
  readonly runsPerGpu: number | undefined;
  readonly warmsUp: boolean;
  readonly checkpointSeconds: number;
  readonly blockCacheBytes: number;
}

const environmentSchema = z.object({
  LOBSCOPE_HOME: z.string().default(envPaths('lobscope', { suffix: '' }).data),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'Give a URL like postgresql://user:password@host/database.')
    .optional(),
  LOBSCOPE_PUBLIC_URL: z.url({ protocol: /^https?$/, error: 'Give a URL like https://books.example.org.' }).optional(),
  // Each thread holds one stock's inputs, so many cores alone should not decide.
  LOBSCOPE_THREADS: z.coerce.number().int().min(0).max(256).default(Math.min(8, availableParallelism())),
  LOBSCOPE_RUNS_PER_GPU: z.coerce.number().int().min(1).max(64).optional(),
  LOBSCOPE_WARM_UP: z.stringbool().default(true),
  LOBSCOPE_CHECKPOINT_SECONDS: z.coerce.number().min(0).default(30),
  LOBSCOPE_BLOCK_CACHE_MB: z.coerce.number().int().min(0).default(512),
});

export function readConfiguration(): Configuration {
  // A blank would otherwise be read as the number 0.
  const given = Object.entries(process.env).filter(([, value]) => value?.trim());
  const environment = parseInput(environmentSchema, Object.fromEntries(given));
  return {
    home: resolve(environment.LOBSCOPE_HOME),
    databaseUrl: environment.DATABASE_URL,
    publicUrl: environment.LOBSCOPE_PUBLIC_URL ? new URL(environment.LOBSCOPE_PUBLIC_URL) : undefined,
    trainingThreads: environment.LOBSCOPE_THREADS,
    runsPerGpu: environment.LOBSCOPE_RUNS_PER_GPU,
    warmsUp: environment.LOBSCOPE_WARM_UP,
    checkpointSeconds: environment.LOBSCOPE_CHECKPOINT_SECONDS,
    blockCacheBytes: 1e6 * environment.LOBSCOPE_BLOCK_CACHE_MB,
  };
}
