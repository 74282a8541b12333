import type { Queue } from '../../workers/worker-types.js';
import type { Client } from '../client.js';
import { inform } from '../terminal/print.js';

const INTERVAL_MS = 3000;

/** While a command waits, says once why queued jobs cannot start. */
export function showQueueWarnings(client: Client): Disposable {
  const shown = new Set<string>();
  async function look(): Promise<void> {
    const { queue } = await client.request<{ queue: Queue }>('{ queue { warnings } }');
    for (const warning of queue.warnings) {
      if (!shown.has(warning)) inform(`Warning: ${warning}`);
      shown.add(warning);
    }
  }
  // The command itself reports a lost connection.
  const timer = setInterval(() => void look().catch(() => undefined), INTERVAL_MS);
  return { [Symbol.dispose]: () => clearInterval(timer) };
}
