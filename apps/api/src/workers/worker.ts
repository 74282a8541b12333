import { sum } from '@lobscope/market/arithmetic';
import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import type { Database } from '../database/database.js';
import { isDatabaseOutage, Refusal } from '../errors.js';
import { cancelledRowsOf } from '../jobs/job-rows.js';
import { kindOf, type JobKind } from '../jobs/row-jobs.js';
import type { Executor, Lane, RunQueue, TakenJob } from '../jobs/run-queue.js';
import { log } from '../log.js';
import { WORKER_TOPICS, type Changes } from '../server/changes.js';
import type { Abilities, Place } from './abilities.js';
import { FairShare } from './fair-share.js';
import { seeJobThrough } from './held-job.js';
import { BEAT_MS, type Presence } from './presence.js';
import { Routine } from './routine.js';

/** After so many jobs in a row went to other workers, it waits to be woken. */
const MOST_MISSES = 3;

export interface WorkerParts {
  readonly database: Database;
  readonly changes: Changes;
  readonly queue: RunQueue;
  readonly presence: Presence;
  readonly abilities: Abilities;
  readonly executors: Record<JobKind, Executor>;
  /** Rejects with a refusal once this process must work on the database no more. */
  readonly checkFit?: () => Promise<void>;
}

interface Holding {
  readonly place: Place;
  readonly takenAway: AbortController;
  readonly done: Promise<void>;
}

/** Takes a job whenever it has a free seat that suits one. A server has one of these, and so has `lobscope worker`. */
export class Worker implements AsyncDisposable {
  private readonly refusal = Promise.withResolvers<Refusal>();
  /** Settles if `checkFit` refuses, by when the jobs have been interrupted. */
  readonly refused = this.refusal.promise;
  private readonly held = new Map<TakenJob, Holding>();
  private readonly tried = new Set<BackendRequest>();
  private readonly stopping = new AbortController();
  private readonly fairShare: FairShare;
  private readonly taking: Routine;
  private readonly beating: Routine;
  private readonly hearing: Disposable[];
  private isCutOff = false;

  constructor(private readonly parts: WorkerParts) {
    const onError = (error: unknown): void => this.note(error);
    this.fairShare = new FairShare((backend) => parts.abilities.placeOf(backend));
    this.taking = new Routine(BEAT_MS, () => this.takeJobs(), onError);
    this.beating = new Routine(BEAT_MS, () => this.beat(), onError);
    this.hearing = [
      parts.changes.on(WORKER_TOPICS.queued, () => this.taking.wake()),
      parts.changes.on(WORKER_TOPICS.cancelled, () => this.beating.wake()),
    ];
  }

  /** Gives its jobs back. */
  async [Symbol.asyncDispose](): Promise<void> {
    for (const each of this.hearing) each[Symbol.dispose]();
    this.stopping.abort();
    await this.taking[Symbol.asyncDispose]();
    await Promise.all([...this.held.values()].map(({ done }) => done));
    await this.beating[Symbol.asyncDispose]();
    await this.parts.presence.leave().catch((error: unknown) => this.note(error));
  }

  private async takeJobs(): Promise<void> {
    const { queue, abilities, checkFit } = this.parts;
    for (let misses = 0; misses < MOST_MISSES && !this.stopping.signal.aborted;) {
      if (!this.hasRoom('gpu') && !this.hasRoom('processor')) return;
      const lanes = await queue.lanes();
      const open = lanes.filter((lane) => this.isOpen(lane));
      if (open.length === 0) return;
      await checkFit?.();
      const wanted = this.fairShare.choose(open, lanes);
      const job = await queue.take(wanted, lanes);
      misses = job ? 0 : misses + 1;
      if (!job) continue;
      this.fairShare.noteTurn(wanted[0]);
      this.hold(job, abilities.placeOf(wanted[0].backend));
    }
  }

  private isOpen({ backend, queued }: Lane): boolean {
    const { abilities } = this.parts;
    if (queued === 0) return false;
    if (abilities.verdicts[backend] === undefined && !this.tried.has(backend)) {
      this.tried.add(backend);
      void abilities.tryOut(backend).then(() => [this.taking, this.beating].forEach((routine) => routine.wake()));
    }
    return abilities.verdicts[backend] === null && this.hasRoom(abilities.placeOf(backend));
  }

  private hasRoom(place: Place): boolean {
    const seats = sum(this.parts.abilities.devices.map((each) => (each.place === place ? each.seats : 0)));
    return [...this.held.values()].filter((holding) => holding.place === place).length < seats;
  }

  private hold(job: TakenJob, place: Place): void {
    const { queue, executors } = this.parts;
    const executor = executors[kindOf(job.work)];
    const takenAway = new AbortController();
    const signals = { stopping: this.stopping.signal, takenAway: takenAway.signal };
    const done = seeJobThrough(job, { queue, executor }, signals).then(() => {
      this.held.delete(job);
      this.taking.wake();
    });
    this.held.set(job, { place, takenAway, done });
  }

  private async beat(): Promise<void> {
    const { database, queue, presence, abilities, executors, checkFit } = this.parts;
    const held = [...this.held];
    const kept = await queue.keep(held.map(([job]) => job));
    for (const [job, { takenAway }] of held) if (!kept.includes(job.id)) takenAway.abort();
    await checkFit?.();
    const jobs = held.map(([{ work }, { place }]) => ({ ...work, place }));
    for (const { kind, id } of await cancelledRowsOf(database.pool, jobs)) executors[kind].abort(id);
    await presence.report({ devices: abilities.devices, verdicts: abilities.verdicts, jobs });
    if (this.isCutOff) log.info('The database answers again');
    this.isCutOff = false;
  }

  private note(err: unknown): void {
    if (isDatabaseOutage(err)) {
      if (!this.isCutOff) log.warn({ err }, 'The database does not answer. Work goes on when it does');
      this.isCutOff = true;
    } else if (err instanceof Refusal) {
      this.stopping.abort();
      this.refusal.resolve(err);
    } else {
      log.error({ err }, 'The worker could not use the queue');
    }
  }
}
