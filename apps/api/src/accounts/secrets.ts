import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** What is stored of a secret. With 256 random bits it needs no salt and no slow hash. */
export function hashSecret(secret: string): string {
  return hash('sha256', secret);
}

export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', expected, 'buffer'));
}
