import { SHARE_KEY } from './storage-keys';

export const LINK_EVENT = 'lobscope-link';

export interface Link {
  /** The first owner's sign-in link, or one that sets a password. */
  readonly kind: 'token' | 'join';
  readonly token: string;
}

declare global {
  interface Window {
    /** The fragment that the early script took out of the address. */
    openedLink?: string;
  }
}

/** Reads a whole link, or the first owner's token alone. */
export function readLink(text: string): Link | undefined {
  const [, kind = 'token', token] = /(?:^|#(token|join)=)([\w.~-]+)$/.exec(text.trim()) ?? [];
  return token ? { kind: kind as Link['kind'], token } : undefined;
}

export function openLink(text: string): void {
  window.openedLink = text;
  dispatchEvent(new Event(LINK_EVENT));
}

export function takeOpenedLink(): Link | undefined {
  const link = readLink(window.openedLink ?? '');
  delete window.openedLink;
  return link;
}

export function subscribeToLinks(listener: () => void): () => void {
  addEventListener(LINK_EVENT, listener);
  return () => removeEventListener(LINK_EVENT, listener);
}

export const shareToken = (): string => sessionStorage.getItem(SHARE_KEY) ?? '';
