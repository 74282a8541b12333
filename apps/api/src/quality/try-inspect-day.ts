import { toFailure, type Failure } from '../errors.js';
import { inspectDay, type Inspection } from './inspect-day.js';

/** An error loses its class on the way out of a thread, so a refusal travels as data. */
export function tryInspectDay(input: Parameters<typeof inspectDay>[0]): Promise<Inspection | { failure: Failure }> {
  return inspectDay(input).catch((error: unknown) => ({ failure: toFailure(error) }));
}
