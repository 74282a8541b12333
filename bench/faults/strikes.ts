import type { Random } from '@lobscope/market/random';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Installation } from './installation.js';
import type { Service } from './service.js';
import { until } from './until.js';

export const TARGETS = ['server', 'worker', 'PostgreSQL'] as const;
export type Target = (typeof TARGETS)[number];

const MOST_DOWN_MS = 1500;
/** About as long as an import, so that a fault may come at any stage of one. */
const MOST_AIM_MS = 1200;
const MOST_AIM_AT_WRITING_MS = 50;

const WRITING = `SELECT FROM history.work JOIN "StockDay" ON "importId" = work.id WHERE writer = $1`;

export interface Fault {
  readonly target: Target;
  /** It took effect between these two. */
  readonly at: Date;
  readonly doneAt: Date;
  /** The ids of the runs and imports that it caught at work. With none, it missed. */
  readonly caught: readonly string[];
}

/** Kills each target in turn, in a random order, until `count` faults have caught work. It waits for no recovery. */
export async function strike(
  installation: Installation,
  random: Random,
  { count, mostPauseMs }: { count: number; mostPauseMs: number },
): Promise<Fault[]> {
  const faults: Fault[] = [];
  const rounds = Array.from({ length: Math.ceil(count / TARGETS.length) }, () => random.shuffle([...TARGETS]));
  for (const target of rounds.flat().slice(0, count)) {
    await sleep(random.below(mostPauseMs));
    do faults.push(await strikeOnce(installation, random, target));
    while (faults.at(-1)!.caught.length === 0);
  }
  return faults;
}

async function strikeOnce(installation: Installation, random: Random, target: Target): Promise<Fault> {
  const { server, workers, services, postgres } = installation;
  const workOf = async (holders: readonly Service[]): Promise<string[]> => {
    const lives = holders.map(({ life }) => life);
    const rows = await installation.sql<{ id: string }>('SELECT id FROM history.work WHERE writer = ANY($1)', lives);
    return rows.map(({ id }) => id);
  };
  const candidates = target === 'worker' ? random.shuffle([...workers]) : [server];
  // An import writes for a small part of its time, and that is when it has most to leave behind.
  const awaitsWriting = target !== 'worker' && random.below(2) === 0;
  const victim = await until(async () => {
    if (awaitsWriting) return (await installation.sql(WRITING, server.life)).length > 0 && server;
    for (const candidate of candidates) if ((await workOf([candidate])).length > 0) return candidate;
  });
  if (!victim)
    throw new Error(`No work came for a fault of the ${target}.\n${services.map(({ log }) => log).join('')}`);
  await sleep(random.below(awaitsWriting ? MOST_AIM_AT_WRITING_MS : MOST_AIM_MS));

  const downMs = random.below(MOST_DOWN_MS);
  if (target === 'PostgreSQL') {
    const caught = await workOf(services);
    const at = new Date();
    await postgres.crash();
    await sleep(downMs);
    await postgres.restart();
    return { target, at, doneAt: new Date(), caught };
  }
  const { life } = victim;
  const at = new Date();
  await victim.kill(downMs);
  // Asked after the death, so that work which ended just in time does not count.
  const left = await installation.sql<{ id: string }>('SELECT id FROM history.work WHERE writer = $1', life);
  return { target, at, doneAt: new Date(), caught: left.map(({ id }) => id) };
}
