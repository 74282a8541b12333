import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newSecret } from './secrets.js';

/** Every installation starts with this person, who has no password. */
export const FIRST_OWNER_ID = 'owner';

/** Stands for the first owner until they set a password. It lasts across restarts; deleting its file makes a new one. */
export function ownerToken(home: string): string {
  const path = join(home, 'owner-token');
  const stored = existsSync(path) ? readFileSync(path, 'utf8').trim() : '';
  if (stored) return stored;
  const token = newSecret();
  writeFileSync(path, `${token}\n`, { mode: 0o600 });
  return token;
}

/** The token travels in the fragment, which browsers keep out of requests and logs. */
export function signInLink(url: string, token: string): string {
  return `${url}/#token=${token}`;
}
