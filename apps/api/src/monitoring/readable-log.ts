import type { ErrorDescription } from './redaction.js';

type Entry = Record<'time' | 'level' | 'msg', string> & { pid: number; err?: ErrorDescription };

/** A JSON line of the log, for a person. Only an error is worth its stack. */
export function readableLine(jsonLine: string): string {
  const { time, level, msg, pid: _pid, err, ...fields } = JSON.parse(jsonLine) as Entry;
  const pairs = Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const lines = [[new Date(time).toTimeString().slice(0, 8), level.toUpperCase(), msg, ...pairs].join(' ')];
  for (let error = err; error; error = error.cause)
    lines.push(`  ${(level === 'error' && error.stack) || error.message}`);
  return lines.join('\n');
}
