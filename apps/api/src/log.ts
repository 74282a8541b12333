import { isatty } from 'node:tty';
import { pino } from 'pino';
import { readableLine } from './monitoring/readable-log.js';
import { describeError, SECRET_PATHS, withoutSecrets } from './monitoring/redaction.js';

const LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

const askedLevel = process.env.LOBSCOPE_LOG_LEVEL?.trim().toLowerCase() || 'info';
const format = isatty(2) ? readableLine : (line: string): string => line;

/** Writes to standard error: JSON lines, or plain text to a terminal. */
export const log = pino(
  {
    level: LEVELS.includes(askedLevel) ? askedLevel : 'info',
    base: { pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describeError },
    redact: SECRET_PATHS,
    hooks: { streamWrite: withoutSecrets },
  },
  // Unlike a stream, the console does not throw when its pipe is closed or its disk is full.
  { write: (line) => console.error(format(line.trimEnd())) },
);

if (!LEVELS.includes(askedLevel)) log.warn(`LOBSCOPE_LOG_LEVEL must be one of ${LEVELS.join(', ')}. Using info.`);
