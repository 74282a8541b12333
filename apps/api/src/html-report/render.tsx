import { createHash } from 'node:crypto';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Dossier } from './dossier.js';
import { ReportBody } from './report-body.js';
import { STYLE } from './style.js';

const POLICY = [
  "default-src 'none'",
  `style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'`,
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** One HTML file that needs no other. React escapes every text, and the policy forbids all but this style sheet. */
export function renderReport(dossier: Dossier): string {
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="generator" content={`lobscope ${dossier.version}`} />
        <title>{dossier.report.simulated ? `${dossier.name} (simulated)` : dossier.name}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <ReportBody dossier={dossier} />
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}
