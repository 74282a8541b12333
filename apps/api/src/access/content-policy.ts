import type { RequestHandler, Response } from 'express';
import helmet from 'helmet';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const HEADER = 'Content-Security-Policy';
const SCRIPT_SOURCES = "script-src 'self'";
const FONT_SOURCES = "font-src 'self'";
/** Enough for the pages that Next exports, in whose scripts `<` is escaped. */
const INLINE_SCRIPT = /<script\b[^>]*>(.*?)<\/script>/gs;

/** Charts set `style` attributes. TLS is a proxy's to require. */
export const securityHeaders: RequestHandler = helmet({
  contentSecurityPolicy: {
    directives: {
      scriptSrc: ["'self'"],
      styleSrc: ["'self'", "'unsafe-inline'"],
      fontSrc: ["'self'"],
      upgradeInsecureRequests: null,
    },
  },
  strictTransportSecurity: false,
});

/** For GraphiQL, whose style sheet has its fonts inside it. */
export function allowEmbeddedFonts(response: Pick<Response, 'getHeader' | 'setHeader'>): void {
  response.setHeader(HEADER, String(response.getHeader(HEADER)).replace(FONT_SOURCES, `${FONT_SOURCES} data:`));
}

/** Lets a page run its own inline scripts, and no other. It is read each time, since a rebuild changes them. */
export function allowInlineScripts(response: Pick<Response, 'getHeader' | 'setHeader'>, pagePath: string): void {
  const hashes = [...readFileSync(pagePath, 'utf8').matchAll(INLINE_SCRIPT)].flatMap(([, script]) =>
    script ? `'sha256-${createHash('sha256').update(script).digest('base64')}'` : [],
  );
  const policy = String(response.getHeader(HEADER));
  response.setHeader(HEADER, policy.replace(SCRIPT_SOURCES, [SCRIPT_SOURCES, ...hashes].join(' ')));
}
