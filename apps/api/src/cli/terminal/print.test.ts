import { afterEach, expect, test, vi } from 'vitest';
import { harmless, printJson } from './print.js';

const STEERING = '\x1b]0;title\x07 \x9b2J \r \b \x7f \u202e';

afterEach(() => void vi.restoreAllMocks());

test('control characters are replaced, and other text is kept', () => {
  expect(harmless(STEERING)).toBe('�]0;title� �2J � � � �');
  expect(harmless('銀行 👩‍🔬\tone\r\ntwo')).toBe('銀行 👩‍🔬\tone\ntwo');
});

test('JSON keeps its value, in printable characters', () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  printJson({ name: STEERING });
  const [[printed]] = write.mock.calls;
  expect(printed).toMatch(/^[ -~\n]+$/);
  expect(JSON.parse(printed)).toEqual({ name: STEERING });
});
