import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 50;

/** Asks until there is an answer, and gives nothing if none comes in time. An error is no answer: a part may be down. */
export async function until<Answer>(
  ask: () => Promise<Answer | false | undefined>,
  patienceMs = 90_000,
): Promise<Answer | undefined> {
  for (const deadlineMs = performance.now() + patienceMs; performance.now() < deadlineMs; await sleep(POLL_MS)) {
    const answer = await ask().catch(() => undefined);
    if (answer) return answer;
  }
}
