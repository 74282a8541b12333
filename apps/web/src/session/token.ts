import { TOKEN_KEY } from './storage-keys';
import { storeValue } from './stored-value';

/** Stored in place of a token that the server refused, so that the sign-in page can say why it is shown. */
export const REJECTED = '';

/** The token in a pasted sign-in link, or the pasted token itself. */
export function findToken(pasted: string): string | undefined {
  return /(?:^|#token=)([\w.~-]+)$/.exec(pasted.trim())?.[1];
}

export function currentToken(): string | null {
  return localStorage.getItem(TOKEN_KEY);
}

export function signIn(token: string): void {
  storeValue(TOKEN_KEY, token);
}

export function signOut(): void {
  storeValue(TOKEN_KEY, null);
}

/** A late refusal of an earlier token must not end the session that replaced it. */
export function rejectToken(token: string): void {
  if (currentToken() === token) storeValue(TOKEN_KEY, REJECTED);
}
