import { afterEach, expect, test, vi } from 'vitest';
import { log } from '../log.js';
import { readableLine } from './readable-log.js';

afterEach(() => vi.restoreAllMocks());

function logged(write: () => void): string {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  write();
  return printed.mock.lastCall![0];
}

test('what a library hangs on an error stays out of the log, and its causes stay in', () => {
  const cause = Object.assign(new Error('terminated'), { code: '57P01', client: { password: 'hush' }, detail: 'hush' });
  const line = logged(() => log.error({ err: new Error('The query failed', { cause }) }, 'Lost'));
  expect(line).not.toContain('hush');
  expect(JSON.parse(line)).toMatchObject({
    ...{ level: 'error', msg: 'Lost' },
    err: { message: 'The query failed', cause: { message: 'terminated', code: '57P01' } },
  });
});

test.each([
  'Invalid URL postgresql://me:hu"sh\\hush@db/books here',
  'postgres://db/books?password=hush here',
  'sent Bearer hush here',
  'GET /downloads/hush here',
  'http://localhost/#token=hush here',
  'http://localhost/shared/#share=hush here',
  'http://localhost/#join=hush here',
])('a secret is cut out of "%s"', (text) => {
  const line = logged(() => log.error(new Error(text)));
  expect(line).not.toMatch(/hush|hu\\"sh/);
  expect(JSON.parse(line).msg).toMatch(/\[Redacted\] here$/);
});

test('a field that is named as a secret is hidden', () => {
  const line = logged(() => log.warn({ token: 'hush', headers: { cookie: 'hush', host: 'kept' } }, 'Refused'));
  expect(line).not.toContain('hush');
  expect(JSON.parse(line).headers.host).toBe('kept');
});

test('a terminal gets one plain line, with a stack only for an error', () => {
  const err = new Error('No answer');
  expect(readableLine(logged(() => log.warn({ err, run: 7 }, 'Waiting')))).toMatch(
    /^\d\d:\d\d:\d\d WARN Waiting run=7\n {2}No answer$/,
  );
  expect(readableLine(logged(() => log.error({ err }, 'Failed')))).toContain('redaction.test.ts');
});
