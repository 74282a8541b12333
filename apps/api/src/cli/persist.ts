import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from './client.js';
import { CommandError, Outage } from './command-error.js';
import { reconnect } from './connect.js';
import { inform } from './terminal/print.js';

const PATIENCE_MINUTES = 10;
const RETRY_MS = 1000;

async function comesBack(client: Client): Promise<boolean> {
  for (const deadlineMs = performance.now() + PATIENCE_MINUTES * 60_000; performance.now() < deadlineMs;) {
    await sleep(RETRY_MS);
    if (client.isDisposed) return false;
    try {
      if (!client.isConnected) await reconnect(client);
      // This needs the database too.
      await client.request('{ queue { warnings } }');
      return true;
    } catch (error) {
      if (!(error instanceof Outage)) throw error;
    }
  }
  return false;
}

/** Makes `attempt` again after each outage, so it must be safe to repeat. `advice` is for when the server stays away. */
export async function persistently<Result>(
  client: Client,
  attempt: () => Promise<Result>,
  advice = '',
): Promise<Result> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Outage) || client.isDisposed) throw error;
      inform(`${error.message} Waiting for up to ${PATIENCE_MINUTES} minutes.`);
      if (!(await comesBack(client))) throw new CommandError(`The server did not come back.\n${advice}`.trim());
      inform('The server is back.');
    }
  }
}
