import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pool, type PoolClient } from 'pg';
import { Routine } from '../workers/routine.js';
import { WORKER_TOPICS, type Changes } from './changes.js';

/** Workers have a channel of their own, so that fifty of them do not each hear of the others' progress. */
const CHANNELS = { servers: 'lobscope_servers', workers: 'lobscope_workers' };
const RECONNECT_MS = 1000;
const MIN_INTERVAL_MS = 20;

/**
 * Carries topics between processes by LISTEN and NOTIFY. The pool must keep one connection, which it may also use for
 * other work. A topic that an outage swallows is not sent again, since everything that waits for one also polls.
 */
export function relayChanges(changes: Changes, pool: Pool, { isServer }: { isServer: boolean }): AsyncDisposable {
  const sender = `${randomUUID()} `;
  const heard = isServer ? Object.values(CHANNELS) : [CHANNELS.workers];
  const unsent = new Set<string>();
  const listening = new WeakSet<PoolClient>();

  async function listen(client: PoolClient): Promise<void> {
    await client.query(heard.map((channel) => `LISTEN ${channel}`).join(';'));
    listening.add(client);
    client.on('notification', ({ payload = '' }) => {
      if (!payload.startsWith(sender)) changes.deliver(payload.slice(sender.length));
    });
  }

  async function exchange(): Promise<void> {
    const topics = [...unsent];
    unsent.clear();
    const client = await pool.connect();
    try {
      if (!listening.has(client)) await listen(client);
      if (topics.length > 0) {
        await client.query(
          `SELECT pg_notify(CASE WHEN topic = ANY($2) THEN $3 ELSE $4 END, $5 || topic) FROM unnest($1::text[]) topic`,
          [topics, Object.values(WORKER_TOPICS), CHANNELS.workers, CHANNELS.servers, sender],
        );
      }
      client.release();
    } catch (error) {
      client.release(true);
      throw error;
    }
    if (topics.length > 0) await sleep(MIN_INTERVAL_MS);
  }

  const routine = new Routine(RECONNECT_MS, exchange, () => undefined);
  changes.forward = (topic) => {
    unsent.add(topic);
    routine.wake();
  };
  return {
    async [Symbol.asyncDispose]() {
      changes.forward = undefined;
      await routine[Symbol.asyncDispose]();
      if (unsent.size > 0) await exchange().catch(() => undefined);
    },
  };
}

/** A server's own pool has many connections and closes idle ones, so its relay has another. */
export function relayServerChanges(changes: Changes, connectionString: string): AsyncDisposable {
  const pool = new Pool({
    connectionString,
    max: 1,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  const relay = relayChanges(changes, pool, { isServer: true });
  return {
    async [Symbol.asyncDispose]() {
      await relay[Symbol.asyncDispose]();
      await pool.end();
    },
  };
}
