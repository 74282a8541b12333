import { sum } from '@lobscope/market/arithmetic';
import { meanEpisodeEvents } from '@lobscope/market/manipulation/inject';
import type { SpoofingRunSettings } from '@lobscope/ml/spoofing/settings';
import type { PrismaClient } from '../../generated/client.js';
import { secondsOnSeats } from './seats.js';

/** Past this many times the work that was measured, fixed costs would be mistaken for a rate. */
const FURTHEST_SCALING = 10;

/** One training, with the scoring of its detectors. */
interface Job {
  readonly settings: SpoofingRunSettings;
  /** Usable ticks in the test part of all its stocks. */
  readonly testTicks: number;
  /** Of its planned steps, where a time limit cut it short. */
  readonly trainedShare?: number;
}

interface MeasuredJob extends Job {
  readonly trainSeconds: number;
  /** From its start to its result. */
  readonly seconds: number;
}

/** Jobs of a kind have the same networks. */
const kindOf = ({ settings: { encoder, size, bookInput, bookEncoder } }: Job): string =>
  [encoder, size, bookInput, bookEncoder].join();

const trainedWindows = ({ settings, trainedShare = 1 }: Job): number =>
  trainedShare * settings.steps * settings.batchSize;

/** A short test part is copied until it holds enough episodes. */
function scoredEvents({ settings: { testEpisodes, manipulations, prevalence }, testTicks }: Job): number {
  return Math.max(testTicks, (testEpisodes * meanEpisodeEvents(manipulations, 'paper')) / prevalence);
}

/** One that was resumed would give a wrong rate. */
export function recentJobs(prisma: PrismaClient): Promise<MeasuredJob[]> {
  return prisma.$queryRaw`
    SELECT DISTINCT ON ("experimentId", job) settings, (result->>'trainSeconds')::float AS "trainSeconds",
      extract(epoch FROM "finishedAt" - "startedAt")::float AS seconds,
      coalesce((result->>'steps')::float / nullif("plannedSteps", 0), 1) AS "trainedShare",
      (SELECT sum((stock #>> '{parts,test,events}')::float) FROM jsonb_array_elements(result->'stocks') stock) AS "testTicks"
    FROM (
      SELECT "Run".* FROM "Run" JOIN "Experiment" ON "Experiment".id = "experimentId"
      WHERE study = 'spoofing' AND status = 'finished' AND attempt = 1 AND "requestedBackend" = 'auto'
      ORDER BY "finishedAt" DESC LIMIT 200
    ) recent`;
}

/** Scales the time of the measured jobs to another amount of work. Not a number where none is large enough. */
function scale(
  job: Job,
  measured: MeasuredJob[],
  work: (job: Job) => number,
  time: (job: MeasuredJob) => number,
): number {
  const near = measured.filter((each) => FURTHEST_SCALING * work(each) >= work(job));
  return (work(job) * sum(near.map(time))) / sum(near.map(work));
}

/** Undefined unless every job is like one that was measured. */
export function estimateSeconds(jobs: readonly Job[], measured: MeasuredJob[], seats: number): number | undefined {
  const byKind = Map.groupBy(measured, kindOf);
  const seconds = jobs.map((job) => {
    const alike = byKind.get(kindOf(job)) ?? [];
    const training = scale(job, alike, trainedWindows, ({ trainSeconds }) => trainSeconds);
    const scoring = scale(job, alike, scoredEvents, (each) => Math.max(0, each.seconds - each.trainSeconds));
    return Math.min(training, job.settings.maxSeconds ?? Infinity) + scoring;
  });
  return seconds.some(Number.isNaN) ? undefined : secondsOnSeats(seconds, seats);
}
