import { expect, test } from 'vitest';
import { SignInLimits } from './sign-in-limits.js';

const TLS = new URL('https://books.example.org');

/** How many of 60 wrong passwords, each for another account, get checked. */
async function checkedGuesses(publicUrl, peer, forwarded) {
  const limits = new SignInLimits(publicUrl);
  let checked = 0;
  for (let guess = 0; guess < 60; guess++) {
    const request = { socket: { remoteAddress: peer }, headers: { 'x-forwarded-for': forwarded(guess) } } as any;
    await limits
      .attempt(request, `${guess}@example.org`, () => Promise.reject(new Error(`${++checked}`)))
      .catch(String);
  }
  return checked;
}

test.each([
  ['no proxy', undefined, '127.0.0.1', (n) => `192.0.2.${n}`, 50],
  ['a client that is not the proxy', TLS, '198.51.100.7', (n) => `192.0.2.${n}`, 50],
  ['a client that writes its own header', TLS, '127.0.0.1', (n) => `192.0.2.${n}, 198.51.100.7`, 50],
  ['a header that is no address', TLS, '127.0.0.1', (n) => `x${n}`, 50],
  ['one IPv6 network', TLS, '::1', (n) => `2001:db8::${n}`, 50],
  ['many clients of the proxy', TLS, '::ffff:127.0.0.1', (n) => `192.0.2.${n}`, 60],
])('guesses by address, with %s', async (_, publicUrl, peer, forwarded, expected) => {
  expect(await checkedGuesses(publicUrl, peer, forwarded)).toBe(expected);
});

test('right passwords are not counted', async () => {
  const limits = new SignInLimits(undefined);
  const request = { socket: { remoteAddress: '192.0.2.1' }, headers: {} } as any;
  for (let signIn = 0; signIn < 60; signIn++)
    expect(await limits.attempt(request, 'a@example.org', () => Promise.resolve('in'))).toBe('in');
});
