import type { Status } from '../generated/enums.js';

export const UNFINISHED: Status[] = ['queued', 'running'];

export function isFinal(status: Status): boolean {
  return !UNFINISHED.includes(status);
}
