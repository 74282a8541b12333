import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The owner's token. It lasts across restarts; deleting its file makes a new one. */
export function ownerToken(home: string): string {
  const path = join(home, 'owner-token');
  const stored = existsSync(path) ? readFileSync(path, 'utf8').trim() : '';
  if (stored) return stored;
  const token = randomBytes(32).toString('base64url');
  writeFileSync(path, `${token}\n`, { mode: 0o600 });
  return token;
}

/** The token travels in the fragment, which browsers keep out of requests and logs. */
export function signInLink(url: string, token: string): string {
  return `${url}/#token=${token}`;
}

export function bearsToken(authorization: unknown, token: string): boolean {
  const given = typeof authorization === 'string' ? /^bearer +(\S+)$/i.exec(authorization)?.[1] : undefined;
  const hash = (text: string): Buffer => createHash('sha256').update(text).digest();
  return given !== undefined && timingSafeEqual(hash(given), hash(token));
}
