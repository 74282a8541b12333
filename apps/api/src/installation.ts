import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const VERSION = (JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { version: string }).version;

/** Threads and child processes run compiled code, even where tests run their parent from source. */
export function compiledPath(module: string): string {
  return join(ROOT, 'apps/api/dist', `${module}.js`);
}
