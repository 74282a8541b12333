import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';

/** Stops other sites from reaching the server through a visitor's browser, by their own name or from their own page. */
export function isTrustedOrigin({ host, origin }: IncomingHttpHeaders, publicUrl: URL | undefined): boolean {
  const target = URL.parse(`http://${host}`);
  if (!host || !target) return false;
  // Only a name can be pointed at this machine by someone else, so any address will do.
  const isAddress = target.hostname === 'localhost' || isIP(target.hostname.replace(/^\[|\]$/g, '')) !== 0;
  if (!isAddress && target.hostname !== publicUrl?.hostname) return false;
  if (origin === undefined || origin === publicUrl?.origin) return true;
  // Behind TLS, a plain page at the public name is someone else's.
  return origin === target.origin && target.host !== publicUrl?.host;
}
