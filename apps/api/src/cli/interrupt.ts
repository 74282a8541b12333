import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { CommandError } from './command-error.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const LAST_ANSWER_MS = 5000;
const LEAVING_MS = 3 * LAST_ANSWER_MS;

/** Its message says what becomes of the work. */
export class Interruption extends CommandError {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message);
  }
}

/** On Ctrl-C it leaves `work` behind and throws, so that callers clean up as after any error. Calls must not nest. */
export async function interruptibly<Result>(
  work: Promise<Result>,
  explain: () => string | Promise<string>,
): Promise<Result> {
  const { promise: signalled, resolve } = Promise.withResolvers<{ exitCode: number }>();
  const listen = (signal: NodeJS.Signals): void => resolve({ exitCode: 128 + constants.signals[signal] });
  for (const signal of SIGNALS) process.on(signal, listen);
  const outcome = await Promise.race([signalled, Promise.allSettled([work])]);
  if (Array.isArray(outcome)) {
    for (const signal of SIGNALS) process.off(signal, listen);
    return work;
  }
  // The listeners stay: one Ctrl-C arrives twice, as the launcher passes it on too.
  setTimeout(() => process.exit(outcome.exitCode), LEAVING_MS);
  throw new Interruption(await explain(), outcome.exitCode);
}

/** For an explanation that depends on the server. Nothing where the request fails or is slow. */
export function lastAnswer<Answer>(request: Promise<Answer>): Promise<Answer | undefined> {
  return Promise.race([request.catch(() => undefined), sleep(LAST_ANSWER_MS, undefined, { ref: false })]);
}
