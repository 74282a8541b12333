import { setImmediate } from 'node:timers/promises';

/** Lets the event loop deliver messages in the middle of long work, then throws the signal's reason if it has one. */
export async function takeTurn(signal: AbortSignal): Promise<void> {
  await setImmediate();
  signal.throwIfAborted();
}
